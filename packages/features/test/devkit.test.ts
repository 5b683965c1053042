import { existsSync, linkSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { devkit, grantPermissions, listProjects } from '@addons/features/devkit'
import { createHost } from '@addons/host'
import { standard } from '@addons/standard'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { DONE, delta, says, startScripted } from '../../../test/support/model-server.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { scaffold } from '../../create/dist/index.js'

const id = 'dev-sums'
const plugin = (body, first = '') => `import { BasePlugin } from '@addons/plugin'
${first}
export default class extends BasePlugin {
  constructor() {
    super()
    this.addCmd('twice', { instruction: 'Double it', effect: 'read',
      params: [{ name: 'n', type: 'int', required: true }], run: ({ n }) => ${body} })
  }
}`
const TEST = `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { testPlugin } from '@addons/plugin/testkit'
import Sums from '../src/index.js'
test('doubles', async (t) => {
  const kit = await testPlugin(Sums)
  t.after(() => kit.close())
  assert.equal(await kit.call('twice', { n: 4 }), 8)
})`

async function open(options = {}, hostOptions = {}) {
  const workspace = tempDir()
  const features = [devkit({ workspace, scaffold, ...options })]
  const host = await createHost({ home: tempDir(), features, log() {}, ...hostOptions })
  onTestFinished(() => host.close())
  const call = (name, args = {}) => host.call(`devkit_${name}`, { id, ...args })
  const write = (path, content) => call('write_file', { path, content })
  const amend = async (fields) => {
    const manifest = JSON.parse(await call('read_file', { path: 'manifest.json' }))
    await write('manifest.json', JSON.stringify({ ...manifest, ...fields }))
  }
  return { host, workspace, call, write, amend }
}

async function scaffolded(options = {}, hostOptions = {}) {
  const kit = await open(options, hostOptions)
  await kit.call('scaffold', { id: 'sums' })
  return kit
}

function canary() {
  const file = join(tempDir(), 'canary.json')
  writeFileSync(file, '"yellow"')
  return file
}

describe('the fence', () => {
  test('keeps paths and ids within one add-on', async () => {
    const { call, write } = await scaffolded()
    await call('scaffold', { id: 'other' })
    const paths = [canary(), '../dev-other/manifest.json', 'a\\..\\..\\b', 'C:x', '.git/config', '']
    for (const path of paths) {
      await expect(call('read_file', { path })).rejects.toMatchObject({ code: 'E_UNSAFE_PATH' })
      await expect(write(path, '')).rejects.toMatchObject({ code: 'E_UNSAFE_PATH' })
    }
    await expect(call('list_files', { id: 'x/../..' })).rejects.toMatchObject({
      code: 'E_ID_INVALID',
    })
  })

  test.for([symlinkSync, linkSync])('follows no link (%#)', async (link) => {
    const { call, write, workspace } = await scaffolded()
    const file = canary()
    link(file, join(workspace, id, 'link'))
    for (const use of [
      () => call('read_file', { path: 'link' }),
      () => write('link', ''),
      () => call('enable'),
    ])
      await expect(use()).rejects.toMatchObject({ code: 'E_UNSAFE_PATH' })
    expect(readFileSync(file, 'utf8')).toBe('"yellow"')
  })

  test('pages reads, and limits writes', async () => {
    const { call, write } = await scaffolded()
    await write('long.txt', `${'a'.repeat(7999)}🙂b`)
    expect(await call('read_file', { path: 'long.txt' })).toMatch(/a\n.*offset 7999/)
    expect(await call('read_file', { path: 'long.txt', offset: 7999 })).toBe('🙂b')
    await expect(write('big', 'a'.repeat(300_000))).rejects.toMatchObject({ code: 'E_TOO_LARGE' })
  })

  test.for([
    { permissions: { net: ['127.0.0.1'] } },
    { external_dependencies: ['yaml@^2'] },
    { id: 'github' },
    { type: 'Theme' },
    'mcp.json',
    'workflows/a.yaml',
  ])('gives no right for writing %j', async (change) => {
    const { host, call, write, amend } = await scaffolded()
    await (typeof change === 'string' ? write(change, '{}') : amend(change))
    await expect(call('enable')).rejects.toMatchObject({ code: 'E_DEVKIT_REFUSED' })
    expect(host.list()).toEqual([])
  })
})

test('registers a project, and offers tenants nothing', async () => {
  const { host, call } = await scaffolded()
  await call('register_project', { github: 'ada/sums' })
  expect(await listProjects(host)).toEqual([{ id, github: 'ada/sums' }])
  expect((await host.tenant('alice')).commands()).toEqual([])
})

describe.skipIf(!hasSandbox)('in the sandbox', () => {
  test('a model builds, tests, fixes and calls an add-on in one turn', async () => {
    const calls = (name, args = {}) => [
      delta({
        tool_calls: [{ index: 0, id: 'c', function: { name, arguments: JSON.stringify(args) } }],
      }),
      delta({}, 'tool_calls'),
      DONE,
    ]
    const writes = (path, content) => calls('devkit_write_file', { id, path, content })
    const { url } = await startScripted(
      calls('devkit_scaffold', { id }),
      writes('src/index.ts', plugin('n + 2')),
      writes('test/index.test.ts', TEST),
      calls('devkit_test', { id }),
      writes('src/index.ts', plugin('n * 2')),
      calls('devkit_test', { id }),
      calls('devkit_enable', { id }),
      calls('twice', { n: 21 }),
      says('42'),
    )
    const env = { OPENAI_BASE_URL: url, OPENAI_API_KEY: 'made-up-key' }
    const { host } = await open({}, { builtins: standard, env })
    const turn = await host.chat('Learn to double', { model: 'openai/gpt-4o-mini' }).result()
    expect(turn.calls[3].error.message).toMatch(/6 !== 8[\s\S]*test\/index\.test\.ts:8/)
    expect(turn.calls[5].error?.message ?? turn.calls[5].result).toMatch(/^1 passed/)
    expect(turn.calls[6].error).toBeUndefined()
    expect(turn.calls[7].result).toBe(42)
  })

  test("a load error names the author's line, and the old code stays", async () => {
    const { host, call, write } = await scaffolded()
    await write('src/index.ts', plugin('n * 2'))
    await call('enable')
    await write('src/index.ts', plugin('n * 3', 'missing()'))
    await expect(call('reload')).rejects.toThrow('src/index.ts:2: missing()')
    expect(await host.call('twice', { n: 1 })).toBe(2)
  })

  test('what it builds reads a file only once the operator grants it', async () => {
    const { host, call, write, amend } = await scaffolded()
    const file = canary()
    const path = JSON.stringify(file)
    await write('src/index.ts', plugin('secret', `import secret from ${path}`))
    await expect(call('enable')).rejects.toMatchObject({ code: 'E_COMPILE_FAILED' })
    await expect(call('test')).rejects.toThrow("not one of the add-on's own files")
    await write(
      'src/index.ts',
      plugin(`fs.readFileSync(${path}, 'utf8')`, "import fs from 'node:fs'"),
    )
    await call('enable')
    await expect(host.call('twice', { n: 1 })).rejects.toMatchObject({
      code: 'E_PERMISSION_DENIED',
    })
    await amend({ permissions: { read: [file] } })
    await grantPermissions(host, id, { read: [file] })
    await call('reload')
    expect(await host.call('twice', { n: 1 })).toBe('"yellow"')
    await amend({ permissions: undefined })
    await call('reload')
    await expect(host.call('twice', { n: 1 })).rejects.toMatchObject({
      code: 'E_PERMISSION_DENIED',
    })
  })

  test("a setting does not bring in the host's variables", async () => {
    const { host, call, write } = await scaffolded({}, { env: { CANARY: 'yellow' } })
    const option = "super(); const o = this.addOption('o', 'text', { env: 'CANARY' })"
    await write('src/index.ts', plugin('[...String(o.value)].join()').replace('super()', option))
    await call('enable')
    expect(await host.call('twice', { n: 1 })).toBe('')
  })

  test('tests run on a copy, with no other file and no network', async () => {
    const { call, write, workspace } = await scaffolded()
    const server = createServer((_, response) => response.end())
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => void server.close())
    await write(
      'test/index.test.ts',
      `import assert from 'node:assert'; import fs from 'node:fs'; import { test } from 'node:test'
      test('confined', async () => {
        fs.rmSync('manifest.json')
        assert.throws(() => fs.readFileSync(${JSON.stringify(canary())}))
        await assert.rejects(fetch('http://127.0.0.1:${server.address().port}'))
      })`,
    )
    expect(await call('test')).toMatch(/^1 passed/)
    expect(existsSync(join(workspace, id, 'manifest.json'))).toBe(true)
    await write('test/index.test.ts', '')
    await expect(call('test')).rejects.toThrow('No test ran')
  })

  test('an endless test is stopped', async () => {
    const { call, write } = await scaffolded({ testSeconds: 0.2 })
    await write('test/index.test.ts', 'for (;;);')
    await expect(call('test')).rejects.toThrow('stopped after 0.2 s')
  })
})

test('a coding agent needs approval, and its requests are fenced', async () => {
  const file = canary()
  const script = join(tempDir(), 'agent.mjs')
  const sdk = pathToFileURL(createRequire(import.meta.url).resolve('@agentclientprotocol/sdk'))
  writeFileSync(
    script,
    `import * as acp from '${sdk}'; import { Readable, Writable } from 'node:stream'
    let cwd
    acp.agent({ name: 'tiny' })
      .onRequest('initialize', () => ({ protocolVersion: acp.PROTOCOL_VERSION }))
      .onRequest('session/new', ({ params }) => { cwd = params.cwd; return { sessionId: 's' } })
      .onRequest('session/prompt', async ({ client, params: { sessionId, prompt } }) => {
        const ask = (method, params) => client.request(method, { sessionId, ...params })
          .then((answer) => answer.outcome?.optionId ?? 'done', () => 'refused')
        const options = ['allow_once', 'reject_once'].map((kind) => ({ kind, optionId: kind, name: kind }))
        const may = (kind, path) => ask('session/request_permission',
          { options, toolCall: { toolCallId: 't', kind, locations: [{ path }] } })
        const outside = ${JSON.stringify(file)}
        const text = [
          await ask('fs/write_text_file', { path: cwd + '/task.txt', content: prompt[0].text }),
          await ask('fs/read_text_file', { path: outside }),
          await ask('fs/write_text_file', { path: outside, content: '' }),
          await may('edit', cwd + '/a.ts'), await may('edit', outside), await may('execute', cwd + '/a.ts'),
        ].join()
        await client.notify('session/update',
          { sessionId, update: { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } } })
        return { stopReason: 'end_turn' }
      })
      .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)))`,
  )
  const { host, call } = await scaffolded({ agent: { command: process.execPath, args: [script] } })
  expect(host.commands().find(({ name }) => name === 'devkit_develop').effect).toBe('destructive')
  const report = await call('develop', { task: 'Add sums' })
  expect(report).toContain('done,refused,refused,allow_once,reject_once,reject_once')
  expect(report).toContain(hasSandbox ? '2 passed' : 'only in a sandbox')
  expect(await call('read_file', { path: 'task.txt' })).toMatch(/Add sums$/)
  expect(readFileSync(file, 'utf8')).toBe('"yellow"')
})
