// Deno's main module. It enforces nothing: it makes the process look as it would in Node.
// It finds packages itself, for Deno does so only if it may open every node_modules on the machine.
import { readFileSync } from 'node:fs'
import Module, { createRequire } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'

type Context = { parentURL?: string; conditions: string[] }
type Hook<T> = (name: string, context: Context, next: (name: string, context: Context) => T) => T
/** What Deno's `registerHooks` takes. The types of Node 20 do not have it. */
interface Hooks {
  resolve: Hook<{ url: string; shortCircuit?: true }>
  load: Hook<{ format: string; source: string; shortCircuit?: true }>
}

const require = createRequire(import.meta.url)
const {
  moduleResolve,
  resolve,
}: typeof import('import-meta-resolve') = require('import-meta-resolve')

const REEXPORT =
  /(exports\s*=|__export(Star)?\)?\(|\.\.\.)\s*require\(|Object\.keys\(_\w+\)\.forEach/
const WRAPPER = '.wrapper.mjs'

process.env = JSON.parse(process.env.ADDONS_SANDBOX_ENV ?? '{}')
process.argv.splice(1, 1)

const { registerHooks } = Module as unknown as { registerHooks(hooks: Hooks): void }
registerHooks({
  resolve(specifier, context, next) {
    const { parentURL, conditions } = context
    if (!parentURL) return next(specifier, context)
    if (conditions.includes('require')) {
      const found = next(specifier, context)
      if (!found.url.endsWith('.mjs')) return found
      // With a hook in place, Deno cannot require a module that imports, so CommonJS is preferred.
      const { href } = moduleResolve(specifier, new URL(parentURL), new Set(['node', 'require']))
      return { url: href, shortCircuit: true }
    }
    const url = find(specifier, parentURL)
    return { url: isFacade(url) ? url + WRAPPER : url, shortCircuit: true }
  },
  load(url, context, next) {
    // With a hook in place, Deno's `require` would run JSON as a script.
    if (url.endsWith('.json') && context.conditions.includes('require'))
      return { format: 'json', source: readFileSync(new URL(url), 'utf8'), shortCircuit: true }
    if (!url.endsWith(WRAPPER)) return next(url, context)
    const source = asModule(fileURLToPath(url.slice(0, -WRAPPER.length)))
    return { format: 'module', source, shortCircuit: true }
  },
})

// Deno checks no permission for what its main module imports by a fixed name.
void import(pathToFileURL(process.argv[1] as string).href)

function find(specifier: string, parent: string): string {
  try {
    return resolve(specifier, parent)
  } catch (error) {
    if (Object(error).name !== 'NotCapable' || /^[./#]/.test(specifier)) throw error
    // The search for the importer's package.json has left what can be read. It stops at this name.
    return resolve(specifier, new URL('node_modules/index.js', parent).href)
  }
}

/** Whether it is CommonJS that passes on another file's exports, which Deno could not follow. */
function isFacade(url: string): boolean {
  if (!/^file:.*\.c?js$/.test(url) || !url.includes('/node_modules/')) return false
  const source = readFileSync(new URL(url), 'utf8')
  if (!REEXPORT.test(source)) return false
  const lexer: typeof import('es-module-lexer') = require('es-module-lexer')
  lexer.initSync()
  return !lexer.parse(source)[3]
}

function asModule(file: string): string {
  const names = Object.keys(Object(require(file))).filter((name) => name !== 'default')
  const path = JSON.stringify(file)
  return [
    `const all = process.getBuiltinModule('node:module').createRequire(${path})(${path})`,
    'export default all',
    ...names
      .map((name) => JSON.stringify(name))
      .map((name, at) => `const e${at} = all[${name}]; export { e${at} as ${name} }`),
  ].join('\n')
}
