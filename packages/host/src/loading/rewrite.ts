import { isBuiltin } from 'node:module'
import { init, parse } from 'es-module-lexer'
import type { Local } from './bundle.js'
import { importEsbuild } from './esbuild.js'
import { isHostPackage } from './paths.js'
import { EXTERNAL, type Sources } from './sources.js'
import { type Origin, Origins } from './stacks.js'

/** Fixed, so that a cache serves every supported Node. */
export const TARGET = 'node20.19'

/** Names that mean something else in each file, and what esbuild leaves in their place. */
export const MARKERS = {
  'import.meta': '__addon_local_meta',
  __dirname: '__addon_local_dirname',
  __filename: '__addon_local_filename',
}

const MARKED = /\b(?:__addon_local_(meta|dirname|filename)|__require\d*)\b/g
const PATTERN_IMPORT = /^(\/\/ import\(.*\) in (.*)\nvar \S+ = )__glob\(/gm
const REEXPORT = /^__reExport\d*\(\S+, (\S+)\);$/gm
const NAME = String.raw`"(?:[^"\\]|\\.)*"|[^\s,{}]+`
const BINDING = new RegExp(`(?:(${NAME}) as )?([^\\s,{}]+)|[{}\\n]`, 'g')

export interface Output {
  code: string
  map: string
}

interface Edit {
  start: number
  end: number
  text: string
}

/**
 * Turns esbuild's ES module into the body of a function that calls `Runtime`. No edit moves
 * other code, so the source map stays true. The result has one extra line at the top.
 */
export async function rewrite(
  output: Output,
  sources: Sources,
  eager: Set<number>,
): Promise<Output> {
  await init
  const locals = new Locals(output, sources)
  const live: Record<string, string> = Object.create(null)
  const edits: Edit[] = []
  const reexports = new Map(Array.from(output.code.matchAll(REEXPORT), (call) => [call[1], call]))
  for (const { n, ss, se, s, d } of parse(output.code)[0]) {
    if (d >= 0) edits.push(...locals.replace(ss, 'import'.length, 'import'))
    if (d !== -1 || !n) continue
    const index = Number(n.slice(EXTERNAL.length))
    const specifier = sources.externals[index]?.specifier ?? ''
    const statement = output.code.slice(ss, s - 1)
    const text = bindings(statement, index, {
      eager: eager.has(index),
      live: isBuiltin(specifier) || isHostPackage(specifier) ? undefined : live,
    })
    const tail = output.code.slice(s, se).replace(/[^\n]/g, '')
    // For `export * from`, esbuild copies the names above the import, counting on it being hoisted.
    const copy = reexports.get(/\* as (\S+)/.exec(statement)?.[1] ?? '')
    const moved = copy && copy.index < ss ? copy[0] : ''
    if (copy && moved) edits.push({ start: copy.index, end: copy.index + moved.length, text: '' })
    edits.push({ start: ss, end: se, text: `${text}${tail}; ${moved}` })
  }
  for (const { 0: text, 1: what = 'require', index } of output.code.matchAll(MARKED)) {
    edits.push(...locals.replace(index, text.length, what as Local))
  }
  const edited = apply(output.code, edits)
    .replace(/^#!/, '//')
    .replace(PATTERN_IMPORT, (_, head, file) => `${head}__addon.pattern(${JSON.stringify(file)}, `)
  const { code, map } = await keepLive({ code: edited, map: output.map }, live)
  return { code: `"use strict"; ${locals.declarations} return (async () => {\n${code}\n})()`, map }
}

/** Gives each file its own `import.meta`, `require` and the like, by asking the map whose they are. */
class Locals {
  declarations = ''
  readonly #names = new Map<string, string>()
  readonly #origins: Origins
  #lines: number[] | undefined

  constructor(
    private readonly output: Output,
    private readonly sources: Sources,
  ) {
    this.#origins = new Origins(output.map)
  }

  replace(start: number, length: number, what: Local): Edit[] {
    const origin = this.#originOf(start)
    // `__require` is esbuild's name for `require`, but anyone may use it.
    if (!origin || (what === 'require' && !this.#says(origin, 'require'))) return []
    const value = `__addon.local(${JSON.stringify(origin.file)}, "${what}")`
    let name = this.#names.get(value)
    if (name === undefined) {
      name = `$_$${this.#names.size.toString(36).padStart(3, '0')}`
      this.#names.set(value, name)
      this.declarations += `const ${name} = ${value};`
    }
    return [{ start, end: start + length, text: name.padEnd(length) }]
  }

  #originOf(offset: number): Origin | undefined {
    this.#lines ??= [0, ...Array.from(this.output.code.matchAll(/\n/g), ({ index }) => index + 1)]
    const line = this.#lines.findLastIndex((start) => start <= offset)
    return this.#origins.at(line + 1, offset - (this.#lines[line] ?? 0) + 1)
  }

  #says({ file, line, column }: Origin, word: string): boolean {
    const text = this.sources.texts.get(file)?.split(/\r\n|[\r\n\u2028\u2029]/, line)[line - 1]
    return text?.startsWith(word, column - 1) ?? false
  }
}

/** Replaces `import … from`. Each name is taken on its own line, so a wrong one is reported there. */
function bindings(
  statement: string,
  index: number,
  { eager, live }: { eager: boolean; live: Record<string, string> | undefined },
): string {
  const namespace = `__addon_import${index}`
  const variables = [namespace]
  let inBraces = false
  const clause = statement.replace(/^import\s*|\s*from\s*$/g, '')
  const steps = clause.replace(BINDING, (token, renamed?: string, local?: string) => {
    if (token === '{') inBraces = true
    if (local === undefined) return token === '\n' ? token : ''
    const name = inBraces ? (renamed ?? local) : 'default'
    const take = `__take(${renamed === '*' ? '' : name.startsWith('"') ? name : `"${name}"`})`
    if (live && inBraces && /^[\w$]+$/.test(name + local)) {
      live[local] = `${namespace}.${name}`
      return take
    }
    variables.push(local)
    return `${local} = ${take}`
  })
  const call = eager ? 'await __addon.bind' : '__addon.defer'
  return `var ${variables}; ${call}(${index}, (__take) => { ${namespace} = __take(); ${steps} })`
}

/** A package may reassign what it exports, so each use of such a name reads the namespace. */
async function keepLive(output: Output, live: Record<string, string>): Promise<Output> {
  if (Object.keys(live).length === 0) return output
  const map = `data:application/json;base64,${Buffer.from(output.map).toString('base64')}`
  const { transform } = await importEsbuild()
  return transform(`${output.code}\n//# sourceMappingURL=${map}`, {
    define: live,
    target: TARGET,
    sourcemap: 'external',
    sourcesContent: false,
  })
}

function apply(code: string, edits: Edit[]): string {
  let result = ''
  let done = 0
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    result += code.slice(done, start) + text
    done = end
  }
  return result + code.slice(done)
}
