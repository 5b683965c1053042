// Module hooks that let Node import an add-on as a host does: TypeScript, and our packages supplied.
import { existsSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { createRequire, type LoadHook, type ResolveHook } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { SUPPLIED_LIBRARIES } from '@addons/core/internal'
import type { TransformFailure } from 'esbuild'

const ENDINGS = ['.ts', '.js', '.json', '/index.ts', '/index.js']
const HOST = pathToFileURL(createRequire(import.meta.url).resolve('@addons/host/package.json')).href
const FOLDER = `${pathToFileURL(process.cwd())}/`
const OWNS_ZOD =
  existsSync('node_modules/zod') &&
  ['package.json', 'manifest.json'].some(
    (file) => existsSync(file) && /"zod["@]/.test(readFileSync(file, 'utf8')),
  )

/** Whether a host would answer this import with its own copy. An npm package's imports are its own. */
function isFromHost(specifier: string, parent = ''): boolean {
  if (!parent.startsWith(FOLDER) || parent.includes('/node_modules/', FOLDER.length - 1))
    return false
  const name = SUPPLIED_LIBRARIES.find((library) => `${specifier}/`.startsWith(`${library}/`))
  return name !== undefined && !(name === 'zod' && OWNS_ZOD)
}

/** Finds our packages beside this program, and a file however a bundler would let it be named. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  const here = { ...context, parentURL: import.meta.url }
  const parent = context.parentURL
  if (isFromHost(specifier, parent)) return next(specifier, { ...context, parentURL: HOST })
  try {
    return await next(specifier, specifier.startsWith('@addons/') ? here : context)
  } catch (error) {
    if (/^zod(\/|$)/.test(specifier)) return next(specifier, here)
    // `next` keeps the last context that it was given.
    const original = { ...context, parentURL: parent }
    if (specifier.startsWith('@addons/')) return next(specifier, original)
    if (!specifier.startsWith('.')) throw isMissing(error) ? notInstalled(error) : error
    const typed = specifier.replace(/\.([cm]?)js$/, '.$1ts')
    for (const candidate of [typed, ...ENDINGS.map((ending) => specifier + ending)]) {
      try {
        return await next(candidate, original)
      } catch {
        // If none is found, the first error names what the author wrote.
      }
    }
    throw error
  }
}

function isMissing(error: unknown): error is Error {
  return error instanceof Error && error.message.startsWith('Cannot find package')
}

/** Node's own advice is about paths, and may name a copy that lies outside the add-on. */
function notInstalled({ message }: Error): Error {
  const advice = 'Add it with "npm install <name>", or run "npm install" if it is listed already.'
  const error = new Error(`${message.split('\n')[0]}\n${advice}`)
  return Object.assign(error, { code: 'ERR_MODULE_NOT_FOUND', stack: `Error: ${error.message}` })
}

/** Compiles TypeScript, and JSON that is imported with no attribute, with a source map. */
export const load: LoadHook = async (url, context, next) => {
  const ending = url.startsWith('file:') && /\.([cm]?ts|json)$/.exec(new URL(url).pathname)?.[1]
  if (!ending || context.importAttributes.type) return next(url, context)
  const file = fileURLToPath(url)
  const { transform } = await import('esbuild')
  const { code } = await transform(await readFile(file), {
    loader: ending === 'json' ? 'json' : 'ts',
    format: ending === 'cts' ? 'cjs' : 'esm',
    target: `node${process.versions.node}`,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    sourcefile: url,
    sourcemap: 'inline',
  }).catch(({ errors: [first] }: TransformFailure) => {
    const place = `${file}:${first?.location?.line}:${(first?.location?.column ?? 0) + 1}`
    const error = new SyntaxError(`${place}: ${first?.text}`)
    throw Object.assign(error, { stack: `SyntaxError: ${error.message}` })
  })
  return { format: ending === 'cts' ? 'commonjs' : 'module', source: code, shortCircuit: true }
}
