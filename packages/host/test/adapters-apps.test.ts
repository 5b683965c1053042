import { exec, execFile } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { buildSync } from 'esbuild'
import { describe, expect, it } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { startAimock } from '../../../test/support/model-server.js'
import { openHost } from './hosts.js'

// None of the developer's keys or tracing switches reach an app.
const { PATH, SystemRoot, ComSpec } = process.env
const optionsFor = (app, env) => ({
  cwd: join(root, 'examples', `app-${app}`),
  env: {
    PATH,
    SystemRoot,
    ComSpec,
    npm_config_update_notifier: 'false',
    OPENAI_MODEL: 'small',
    ...env,
  },
})
const npmStart = (app, env) => promisify(exec)('npm start --silent', optionsFor(app, env))

/** What `npm start` runs, without the cost of npm and of a loader for each module. */
function start(app, env = {}) {
  const options = optionsFor(app, env)
  const main = join(options.cwd, 'src/main.ts')
  const { outputFiles } = buildSync({
    entryPoints: [main],
    bundle: true,
    packages: 'external',
    format: 'esm',
    write: false,
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(main)) },
  })
  const args = ['--input-type=module', '--eval', outputFiles[0].text]
  return promisify(execFile)(process.execPath, args, options)
}

describe.each(['ai-sdk', 'langchain', 'llamaindex', 'openai'])('examples/app-%s', (app) => {
  it('uses the commands and the prompt hook of the notes add-on', async () => {
    const home = tempDir()
    const before = await openHost({ home })
    await before.install(join(root, 'examples/notes'), { enable: true, trust: true })
    const { id } = await before.call('add_note', { text: 'Use metric units', pinned: true })
    await before.close()
    const { mock, url } = await startAimock()
    const toolCalls = [
      { name: 'add_note', arguments: '{"text":"Likes tea"}' },
      { name: 'delete_note', arguments: JSON.stringify({ id }) },
    ]
    let sent = []
    const efforts = []
    mock.on({ predicate: () => true }, ({ messages, reasoning_effort }) => {
      sent = messages
      efforts.push(reasoning_effort)
      return messages.at(-1).role === 'tool' ? { content: 'Noted.' } : { toolCalls }
    })

    const env = { OPENAI_BASE_URL: url, OPENAI_MODEL: 'gpt-6-luna', ADDONS_HOME: home }
    const { stdout } = await start(app, env)

    expect(stdout).toBe('Noted.\n')
    // With any other effort, OpenAI refuses this model's tools.
    expect(efforts).toEqual(['none', 'none'])
    expect(JSON.stringify(sent[0])).toContain('Use metric units')
    expect(sent.at(-1).content).toContain('E_NOT_APPROVED')
    const notes = await (await openHost({ home })).call('find_notes')
    expect(notes.map(({ text }) => text)).toEqual(['Likes tea', 'Use metric units'])
  })
})

it('installs the add-on for one run when there is no home', async () => {
  const { mock, url } = await startAimock()
  mock.on({ predicate: () => true }, ({ tools }) => ({
    content: tools.map((tool) => tool.function.name).join(' '),
  }))
  expect((await npmStart('openai', { OPENAI_BASE_URL: url })).stdout).toContain('add_note')
})

it.each(['ai-sdk', 'langchain', 'llamaindex', 'openai', 'tenants'])(
  'examples/app-%s says what to set when it has no server',
  async (app) => {
    const stderr = expect.stringMatching(/OPENAI_API_KEY.*OPENAI_BASE_URL/)
    await expect(start(app)).rejects.toMatchObject({ code: 1, stderr })
  },
)
