// What an app gets with the host alone, from the tarballs. `npm run pack` comes first.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { packages } from '../../scripts/packages.js'
import { writeFiles } from '../../test/support/files.js'
import { folder, shell, tarballOf } from './support.js'

const addon = (id: string, type: string, source: string) => ({
  [`${id}/manifest.json`]: JSON.stringify({
    manifest_version: 1,
    id,
    type,
    name: id,
    description: 'For a test',
    author: 'Tests',
    contact: 'tests@example.com',
    version: '1.0.0',
    min_app_version: '3.0.0',
    entrypoint: 'index.ts:Main',
  }),
  [`${id}/index.ts`]: source,
})

const GREETER = `import { BasePlugin } from '@addons/plugin'
export class Main extends BasePlugin {
  constructor() {
    super()
    this.addCmd('greet', { instruction: 'Greet.', effect: 'read', run: (): string => 'Hello' })
  }
}`

const APP = `import { createHost } from '@addons/host'
const host = await createHost({ home: './home' })
await host.install('./greeter', { enable: true })
console.log(await host.call('greet', {}))
await host.install('./models', { enable: true }).catch((e) => console.log(e.code, e.message))
await host.close()`

const BUNDLED_APP = `import { createHost } from '@addons/host'
import { Main } from './greeter.js'
const host = await createHost({ log() {} })
await host.add(Main, { manifest: { id: 'greeter' } })
console.log(await host.call('greet', {}))
await host.close()`

/** npm would seek our other packages in the registry. This names their tarballs, and installs none by itself. */
function appWith(name: string, files = {}) {
  const tarballs = packages.map(({ folder, fields }) => [fields.name, `file:${tarballOf(folder)}`])
  const overrides = Object.fromEntries(tarballs)
  const dependencies = { [`@addons/${name}`]: overrides[`@addons/${name}`] }
  const fields = JSON.stringify({ type: 'module', dependencies, overrides })
  return writeFiles(folder(`only-${name}`), { 'package.json': fields, ...files })
}

function installedIn(dir: string) {
  const lock = JSON.parse(readFileSync(join(dir, 'node_modules/.package-lock.json'), 'utf8'))
  return Object.keys(lock.packages).map((path) => path.replace(/.*node_modules\//, ''))
}

const dir = appWith('host', {
  ...addon('greeter', 'plugin', GREETER),
  ...addon('models', 'llm', "export { BaseLLM as Main } from '@addons/llm'"),
  'app.js': APP,
  'src/index.js': BUNDLED_APP,
  'src/greeter.js': GREETER.replace(': string', ''),
})
const run = shell(dir)

beforeAll(() => run('npm install --ignore-scripts'))

test('the host brings at most 40 packages and 35 MB, with no native addon or LlamaIndex', () => {
  const files = readdirSync(join(dir, 'node_modules'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0)
  const names = installedIn(dir)
  console.log(`The host brings ${names.length} packages and ${(bytes / 1e6).toFixed(1)} MB`)
  expect(names.length).toBeLessThanOrEqual(40)
  expect(bytes).toBeLessThanOrEqual(35e6)
  expect(names.filter((name) => name.includes('llamaindex'))).toEqual([])
  expect(files.filter((file) => /\.node$|binding\.gyp$/.test(file))).toEqual([])
})

test('it runs a TypeScript plugin, and names the package that another type needs', async () => {
  expect(await run('node app.js')).toMatch(/^Hello\nE_DEPENDENCY_MISSING .*"@addons\/llm"/)
})

test('esbuild bundles an app that lacks the optional packages', async () => {
  const options = '--bundle --platform=node --format=esm --outfile=esbuild/main.mjs'
  const banner = `import { createRequire as make } from 'module'; const require = make(import.meta.url);`
  await run(`node_modules/.bin/esbuild src/index.js ${options} --banner:js="${banner}"`)
  expect(await run('node esbuild/main.mjs')).toBe('Hello')
})

test('webpack bundles it too', async () => {
  const tools = writeFiles(folder('webpack'), { 'package.json': '{}' })
  await shell(tools)('npm install webpack@5 webpack-cli@6')
  const options = '--mode production --no-optimization-minimize --target node20 -o webpack'
  await run(`"${tools}/node_modules/.bin/webpack" ${options} --output-filename [name].cjs`)
  expect(await run('node webpack/main.cjs')).toBe('Hello')
})

test('the MCP server and client load without the features', async () => {
  const app = appWith('mcp')
  await shell(app)('npm install --ignore-scripts')
  expect(installedIn(app).filter((name) => /features|llamaindex/.test(name))).toEqual([])
  await shell(app)(`node -e "import('@addons/mcp/server'); import('@addons/mcp/client')"`)
})
