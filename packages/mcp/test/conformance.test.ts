import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { addonDir, root, tempDir } from '../../../test/support/files.js'
import { cli } from '../../cli/test/support/cli.js'
import { pluginSource } from '../../host/test/hosts.js'
import { listen, PIXEL } from './support/served.js'

const node = join(root, '.tools/node22/bin/node')
const suite = join(
  root,
  '.tools/mcp-conformance/node_modules/@modelcontextprotocol/conformance/dist/index.js',
)

// The others need capabilities that the server does not declare, or stream resumption.
const SCENARIOS = [
  'server-initialize',
  'ping',
  'tools-list',
  'tools-call-simple-text',
  'tools-call-image',
  'tools-call-audio',
  'tools-call-embedded-resource',
  'tools-call-mixed-content',
  'tools-call-error',
  'tools-call-with-progress',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
]

const FIXTURE = `
  const add = (name, run) => this.addCmd(name, { instruction: 'For the conformance suite.', run })
  const image = { type: 'image', data: '${PIXEL}', mimeType: 'image/png' }
  const resource = { type: 'resource', resource: { uri: 'test://note', mimeType: 'text/plain', text: 'A note.' } }
  add('test_simple_text', () => 'Some text.')
  add('test_image_content', () => image)
  add('test_audio_content', () => ({ type: 'audio', data: Buffer.from('RIFF'), mimeType: 'audio/wav' }))
  add('test_embedded_resource', () => ({ content: [resource] }))
  add('test_multiple_content_types', () => ({ content: [{ type: 'text', text: 'Three kinds.' }, image, resource] }))
  add('test_error_handling', () => { throw new Error('It always fails.') })
  add('test_tool_with_progress', async (_, call) => {
    for (const done of [0, 50, 100]) {
      call.progress(done, 100)
      await new Promise((resolve) => setTimeout(resolve, 50))
    }
    return 'Done.'
  })`

/** The suite cannot send a token, so this adds it, and passes all else on as it is. */
async function withToken({ url, authorization }) {
  const proxy = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, authorization } }
    const onward = request(url, options, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders()
      answer.pipe(outgoing)
    })
    incoming.pipe(onward.on('error', () => outgoing.destroy()))
  })
  onTestFinished(() => proxy.close().closeAllConnections())
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${proxy.address().port}/mcp`
}

it.skipIf(!existsSync(node) || !existsSync(suite))(
  'passes the official conformance scenarios for what it declares',
  async () => {
    const addons = cli()
    await addons.given(addonDir({}, { 'index.ts': pluginSource(FIXTURE) }))
    const url = await withToken(await listen(addons))
    // One run of the whole suite, which exits with 1 for the scenarios that do not apply.
    const { stdout } = await promisify(execFile)(
      node,
      [suite, 'server', '--url', url, '--suite', 'all'],
      {
        cwd: tempDir(),
      },
    ).catch((failure) => failure)
    for (const scenario of SCENARIOS) {
      expect.soft(stdout).toMatch(new RegExp(` ${scenario}: [1-9]\\d* passed, 0 failed`))
    }
  },
)
