import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { startAimock } from '../../../test/support/model-server.js'
import { cli } from './support/cli.js'

test('models lists each provider, and one that fails hides no other', async () => {
  const { url } = await startAimock()
  const { json, run, given } = cli(url)
  await given(join(root, 'examples/echo-model'))
  const env = { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: 'not a URL' }
  const listed = Object.fromEntries(
    (await json(['models'], { env })).map((one) => [one.provider, one]),
  )
  expect(listed.openai.models.length).toBeGreaterThan(0)
  expect(listed['echo-model'].models).toContainEqual({ id: 'echo', name: 'Echo' })
  expect(listed.anthropic).toMatchObject({ models: [], error: { code: 'E_SETTING_INVALID' } })
  expect((await run(['models', 'anthropic'], { env })).status).toBe(1)
})

test('a turn imports LlamaIndex only for a provider that uses it', async () => {
  const { mock, url } = await startAimock()
  mock.onMessage('Hi', { content: 'Hello' })
  const { json, given } = cli(url)
  // Without its permissions, it runs in the process whose imports are recorded.
  const copy = tempDir()
  const filter = (path) => basename(path) !== 'node_modules'
  cpSync(join(root, 'examples/echo-model'), copy, { recursive: true, filter })
  const manifest = JSON.parse(readFileSync(join(copy, 'manifest.json'), 'utf8'))
  writeFileSync(
    join(copy, 'manifest.json'),
    JSON.stringify({ ...manifest, permissions: undefined }),
  )
  await given(copy)
  const dir = tempDir({
    'preload.mjs': `import { register } from 'node:module'
      register('./hooks.mjs', import.meta.url)`,
    'hooks.mjs': `import { appendFileSync } from 'node:fs'
      export function load(url, context, next) {
        appendFileSync(process.env.IMPORTS, url + '\\n')
        return next(url, context)
      }`,
  })
  async function importsOf(provider) {
    const IMPORTS = join(dir, provider)
    const NODE_OPTIONS = `--import=${pathToFileURL(join(dir, 'preload.mjs'))}`
    const env = { IMPORTS, NODE_OPTIONS, ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: url }
    await json(['chat', 'Hi', '--model', `${provider}/echo`], { env })
    return readFileSync(IMPORTS, 'utf8')
  }
  const [openai, anthropic, echo] = await Promise.all(
    ['openai', 'anthropic', 'echo-model'].map(importsOf),
  )
  const llamaIndex = /node_modules\/@?llamaindex/
  expect(openai + anthropic).not.toMatch(llamaIndex)
  expect(echo).toMatch(llamaIndex)
})
