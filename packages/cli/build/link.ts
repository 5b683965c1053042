import { readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { relative, sep } from 'node:path'
import { init, parse } from 'es-module-lexer'
import { type Plugin, transform } from 'esbuild'
import { entriesModule } from './entries.js'

/** Our packages and the libraries that commands need at their start. Others stay where they are. */
const BUNDLED =
  /^(\.|@addons\/|(commander|ignore|import-meta-resolve|leven|p-limit|@modelcontextprotocol\/server)(\/|$))/
/** It only passes on all of a library's names, which a bundle cannot know. */
const RE_EXPORT = '@addons/vector-store/llamaindex'

const isOutside = (specifier: string): boolean =>
  specifier === RE_EXPORT || !(BUNDLED.test(specifier) || isBuiltin(specifier))

/** The package and the path in it, for a source file of ours. */
function placeOf(path: string): { owner: string; file: string } | undefined {
  const [, folder, file] =
    /^([\w-]+)\/(src\/.*)/.exec(relative('..', path).replaceAll(sep, '/')) ?? []
  return file ? { owner: `@addons/${folder}`, file } : undefined
}

/** Links our modules to what stays outside, through `__chunks` (see `src/bundled/chunks.ts`). */
export const link: Plugin = {
  name: 'link',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^bundle:entries$/ }, () => ({ namespace: 'bundle', path: 'entries' }))
    onLoad({ filter: /^/, namespace: 'bundle' }, () => ({
      contents: entriesModule(isOutside),
      resolveDir: '.',
    }))
    onResolve({ filter: /^[^.]/, namespace: 'file' }, ({ path, importer }) => {
      const place = isOutside(path) && placeOf(importer)
      return place ? { external: true, path: `${place.owner} ${path}` } : undefined
    })
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = readFileSync(path, 'utf8')
      if (!/\bimport[(.]/.test(source)) return undefined
      const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } }
      const { code } = await transform(source, { loader: 'ts', tsconfigRaw })
      await init
      return { contents: rewrite(code, path) }
    })
  },
}

/** Replaces `import.meta.url`, and each `import()` of what is known only when it runs. */
function rewrite(code: string, path: string): string {
  const { owner, file } = placeOf(path) ?? {}
  let linked = code
  for (const { n: specifier, d: opening, ss: start, se: end } of parse(code)[0].toReversed()) {
    const replace = (to: number, text: string): void => {
      linked = linked.slice(0, start) + text + linked.slice(to)
    }
    if (opening === -2) {
      if (!code.startsWith('.url', end)) throw new Error('Of import.meta, only url can be bundled')
      replace(end + '.url'.length, `__chunks.urlOf('${owner}', '${file}')`)
    } else if (specifier === undefined) {
      replace(opening + 1, `__importAny('${owner}', `)
    }
  }
  const header = "import { importAny as __importAny } from 'bundle:entries';"
  return linked.includes('__importAny') ? header + linked : linked
}
