import { SourceMap, type SourceMapping } from 'node:module'
import { type ImportSpecifier, init, parse } from 'es-module-lexer'
import type { TransformOptions } from 'esbuild'
import type { CompiledFile, Import } from './bundle.js'
import { importEsbuild } from './esbuild.js'

/** How TypeScript is read, whatever tsconfig.json lies above the folder. */
export const TSCONFIG = { compilerOptions: { useDefineForClassFields: true } }

// The target is fixed, so that a cache serves every supported Node.
const COMMON = {
  target: 'node20.19',
  platform: 'neutral',
  charset: 'utf8',
  legalComments: 'none',
  sourcemap: true,
  sourcesContent: false,
} as const
// These apply only where the file has not declared the name itself.
const PER_FILE = {
  'import.meta': '__addon.meta',
  require: '__addon.require',
  __filename: '__addon.filename',
  __dirname: '__addon.meta.dirname',
}

/**
 * Makes a function of a file, since Node never frees a real module. An ES module becomes a
 * generator, which first gives its namespace and runs when it is resumed, so that cycles work.
 */
export async function toFunction(
  text: string,
  file: TransformOptions,
): Promise<Omit<CompiledFile, 'path' | 'links'>> {
  const [{ transform }] = await Promise.all([importEsbuild(), init])
  // The last such comment wins. A file's own map would lead to sources that are not here.
  const source =
    file.loader === 'json' ? text : `${text.replace(/^#!/, '//')}\n//# sourceMappingURL=none:`
  const options = { ...COMMON, ...file, tsconfigRaw: TSCONFIG, define: PER_FILE }
  const plain = await transform(source, {
    ...options,
    supported: { 'top-level-await': false },
  }).catch(() => undefined)
  const output = plain ?? (await transform(source, options))
  const [found, exports] = parse(output.code)
  const positionOf = positionsIn(output)
  const imports: Import[] = []
  const quoted: string[] = []
  const define: Record<string, string> = Object.create(null)
  // esbuild gathers all exports in a last statement. No edit moves code, so the map stays true.
  let code = output.code.slice(0, exports[0] && output.code.lastIndexOf('export {', exports[0].s))
  for (const statement of found) {
    const { n: specifier = '', ss, se, s, d, a } = statement
    if (d >= 0) code = `${code.slice(0, ss)}__load${code.slice(ss + 'import'.length)}`
    if (d !== -1) continue
    const names: Import['names'] = []
    const namespace = `__addon.imports.$${imports.length}`
    const star = code.startsWith('export', ss)
    for (const { name, local, offset } of star ? [] : bindingsOf(code, statement)) {
      define[local] = name ? `${namespace}.${name}` : namespace
      if (name) names.push([name, positionOf(offset)])
      if (!name || /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(name)) continue
      // A name in quotes cannot follow a dot, and esbuild defines nothing else.
      define[local] = `__quoted.${local}`
      quoted.push(getter(local, `${namespace}[${JSON.stringify(name)}]`))
    }
    imports.push({ specifier, at: positionOf(s), names, star, isJson: a !== -1 })
    code = code.slice(0, ss) + code.slice(ss, se).replace(/./g, ' ') + code.slice(se)
  }
  if (file.format === 'cjs') {
    const head = 'function (__addon, __load, module, exports, require) {'
    return { isEsm: false, code: `${head}\n${code}}`, map: output.map, imports }
  }
  // esbuild makes up a name for a default export that has none.
  const made = exports.find(({ n, ln = n }) => n === 'default' && !text.includes(ln))?.ln
  if (made) code += `__addon.nameDefault(${made}, '${made}')\n`
  // Each use of an imported name reads the namespace, which keeps it live.
  let { map } = output
  if (Object.keys(define).length > 0) {
    const url = `data:application/json;base64,${Buffer.from(map).toString('base64')}`
    ;({ code, map } = await transform(`${code}\n//# sourceMappingURL=${url}`, {
      ...COMMON,
      define,
    }))
  }
  const getters = exports.map(({ n, ln = n }) => getter(n, define[ln] ?? ln))
  const head = `function* (__addon, __load) { const __quoted = { ${quoted} }; __addon.exports = { __proto__: null, ${getters} }; yield`
  return { isEsm: true, code: `${plain ? '' : 'async '}${head};\n${code}}`, map, imports }
}

function getter(name: string, value: string): string {
  return `get ${JSON.stringify(name)}() { return ${value} }`
}

/** The variables of an import statement. That of `* as` has no name. */
function bindingsOf(
  code: string,
  { ss, s }: ImportSpecifier,
): { name: string | undefined; local: string; offset: number }[] {
  const start = ss + 'import'.length
  const clause = code.slice(start, Math.max(start, s - 'from "'.length))
  // The lexer lists the names of exports only, so it is shown the clause as an export.
  const [, listed] = parse(`export {${clause.replace(/[{}]/g, ' ').replace('*', '$')}}`)
  return listed.map(({ n: local, ln, ls }) => {
    const offset = start + ls - 'export {'.length
    const isNamed = code.slice(start, offset).includes('{')
    return { name: code[offset] === '*' ? undefined : isNamed ? ln : 'default', local, offset }
  })
}

/** Gives the author's `line:column` for an offset in esbuild's output. */
function positionsIn({ code, map }: { code: string; map: string }): (offset: number) => string {
  let origins: SourceMap | undefined
  return (offset) => {
    origins ??= new SourceMap(JSON.parse(map))
    const lines = code.slice(0, offset).split('\n')
    const entry = origins.findEntry(lines.length - 1, lines.at(-1)?.length ?? 0) as SourceMapping
    return `${entry.originalLine + 1}:${entry.originalColumn + 1}`
  }
}
