import { readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { relative, resolve, sep } from 'node:path'
import { init, parse } from 'es-module-lexer'
import { type Metafile, type Plugin, transform } from 'esbuild'
import { entriesModule } from './entries.js'

/** Our packages and the libraries that commands need at their start. Others stay where they are. */
const BUNDLED =
  /^(\.|bundle:|@addons\/|(commander|ignore|leven|@modelcontextprotocol\/server)(\/|$))/

const isOutside = (specifier: string): boolean => !BUNDLED.test(specifier) && !isBuiltin(specifier)
const slashed = (path: string): string => path.replaceAll(sep, '/')

/** The package and the path in it, for a source file of ours. */
function placeOf(path: string): { owner: string; file: string } | undefined {
  const [, folder, file] = /^([\w-]+)\/(src\/.*)/.exec(slashed(relative('..', path))) ?? []
  return file ? { owner: `@addons/${folder}`, file } : undefined
}

/**
 * Links bundled modules to what stays outside, through `runtime.js`. With the `graph` of an earlier
 * pass, each `import()` first fetches the packages that its module imports statically.
 */
export function outside(graph?: Metafile): Plugin {
  return {
    name: 'outside',
    setup({ onResolve, onLoad }) {
      const virtual = (namespace: string, source: (path: string) => string): void =>
        onLoad({ filter: /^/, namespace }, ({ path }) => ({
          contents: source(path),
          resolveDir: '.',
        }))

      onResolve({ filter: /^bundle:runtime$/ }, () => ({ path: resolve('build/runtime.js') }))
      onResolve({ filter: /^(bundle:entries$|fetched:)/ }, ({ path }) => {
        const [namespace, rest] = path.split(':')
        return { namespace, path: rest }
      })
      onResolve({ filter: /^[^.]/, namespace: 'file' }, ({ path, importer }) => {
        const place = isOutside(path) && placeOf(importer)
        return place ? { namespace: 'outside', path: `${place.owner} ${path}` } : undefined
      })
      // Only CommonJS may have exports that are unknown until it runs, but it cannot have a default.
      virtual('fetched', (key) => `module.exports = require('bundle:runtime').fetched['${key}']`)
      virtual(
        'outside',
        (key) => `import { fetched } from 'bundle:runtime'
          export * from 'fetched:${key}'
          export default fetched['${key}'].default`,
      )
      onLoad({ filter: /^/, namespace: 'bundle' }, async () => ({
        contents: await link(entriesModule(), 'bundle:entries', graph),
        resolveDir: '.',
      }))
      onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const source = readFileSync(path, 'utf8')
        if (!/\bimport[(.]/.test(source)) return { contents: source, loader: 'ts' }
        const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } }
        const { code } = await transform(source, { loader: 'ts', tsconfigRaw })
        return { contents: await link(code, path, graph) }
      })
    },
  }
}

/** Rewrites `import()` and `import.meta`, neither of which a cached script can use. */
async function link(code: string, path: string, graph?: Metafile): Promise<string> {
  await init
  const { owner, file } = placeOf(path) ?? {}
  const imports = graph?.inputs[file ? slashed(relative('.', path)) : path]?.imports
  let linked = code
  for (const { n: specifier, d: opening, ss: start, se: end } of parse(code)[0].toReversed()) {
    const replace = (to: number, text: string): void => {
      linked = linked.slice(0, start) + text + linked.slice(to)
    }
    if (opening === -1) continue
    if (opening === -2) {
      if (!code.startsWith('.url', end)) throw new Error('Of import.meta, only url can be bundled')
      replace(end + '.url'.length, `__bundle.urlOf('${owner}', '${file}')`)
    } else if (specifier === undefined || isOutside(specifier)) {
      replace(opening + 1, `__bundle.importFrom('${owner}', `)
    } else {
      const target = imports?.find(({ original }) => original === specifier)
      const keys = graph && target ? packagesOf(graph, target.path) : []
      if (keys.length === 0) continue
      replace(end, `__bundle.fetchAll(${JSON.stringify(keys)}).then(() => import('${specifier}'))`)
    }
  }
  return linked === code ? code : `import * as __bundle from 'bundle:runtime';${linked}`
}

/** The outside packages that running a module needs, through any chain of static imports. */
export function packagesOf({ inputs }: Metafile, module: string): string[] {
  const reached = new Set([module])
  for (const path of reached) {
    for (const edge of inputs[path]?.imports ?? [])
      if (edge.kind !== 'dynamic-import') reached.add(edge.path)
  }
  return [...reached].flatMap((path) => /^outside:(.*)/.exec(path)?.[1] ?? [])
}
