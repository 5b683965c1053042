import { SourceMap } from 'node:module'
import { join } from 'node:path'
import type { CompiledFile } from './bundle.js'

/** Matches a place in a script that `Stacks` named: the load's number, the script's, line, column. */
export const SCRIPT_PLACE = /addon:(\d+)\.(\d+)\/[^\s:]*:(\d+)(?::(\d+))?/g

/** Names the scripts of one load, and leads their stack frames back to the source. */
export class Stacks {
  /** A script's map is decoded when a stack first names it. */
  readonly #scripts: (CompiledFile & { origins?: SourceMap })[] = []
  readonly #blamed = new WeakMap<object, string>()

  constructor(
    private readonly id: string,
    private readonly dir: string,
    private readonly load: number,
  ) {}

  /** The file name to run a file under. No other load in the process has it. */
  add(file: CompiledFile): string {
    const script = this.#scripts.push({ ...file }) - 1
    return `addon:${this.load}.${script}/${encodeURIComponent(this.id)}`
  }

  map(stack: string): string {
    return stack.replace(SCRIPT_PLACE, (...match) => this.#place(match) ?? match[0])
  }

  /** Gives an error the frame of an import statement, under which no code of the add-on ran. */
  blame(error: unknown, file: string, position: string): unknown {
    if (!stackOf(error)) return error
    const place = `${join(this.dir, file)}:${position}`
    this.#blamed.set(error as object, place)
    Reflect.set(error as object, 'stack', `${stackOf(error)}\n    at ${place}`)
    return error
  }

  /** The innermost place in the add-on's own files. */
  innermost(thrown: unknown): string | undefined {
    if (this.#blamed.has(thrown as object)) return this.#blamed.get(thrown as object)
    for (const match of stackOf(thrown).matchAll(SCRIPT_PLACE)) {
      const place = this.#place(match)
      if (place) return place
    }
    return undefined
  }

  // A syntax error that only V8 finds comes without a column.
  #place([, load, script, line, column = 'Infinity']: string[]): string | undefined {
    const file = this.#scripts[Number(script)]
    if (!file || Number(load) !== this.load) return undefined
    file.origins ??= new SourceMap(JSON.parse(file.map))
    const row = Number(line) - 2
    const entry = file.origins.findEntry(row, Number(column) - 1)
    // Code that the compiler added has no entry on its line.
    if (!('generatedLine' in entry) || entry.generatedLine !== row) return undefined
    return `${join(this.dir, file.path)}:${entry.originalLine + 1}:${entry.originalColumn + 1}`
  }
}

/** The stack of anything that was thrown, or nothing. */
export function stackOf(thrown: unknown): string {
  try {
    const stack = (thrown as Error | null | undefined)?.stack
    return typeof stack === 'string' ? stack : ''
  } catch {
    return ''
  }
}
