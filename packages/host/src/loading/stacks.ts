import { SourceMap } from 'node:module'
import { join } from 'node:path'

/** A place in the author's source. Lines and columns count from 1. */
export interface Origin {
  file: string
  line: number
  column: number
}

/** A source map that is not decoded until it is first asked. */
export class Origins {
  #map: SourceMap | undefined

  constructor(private readonly json: Buffer | string) {}

  /** Undefined for code that the compiler added. */
  at(line: number, column: number): Origin | undefined {
    this.#map ??= new SourceMap(JSON.parse(this.json.toString()))
    const entry = this.#map.findEntry(line - 1, column - 1)
    if (!('generatedLine' in entry) || entry.generatedLine !== line - 1) return undefined
    if (/^(<stdin>$|gate:)/.test(entry.originalSource)) return undefined
    return {
      file: decodeURIComponent(entry.originalSource),
      line: entry.originalLine + 1,
      column: entry.originalColumn + 1,
    }
  }
}

/** Matches a place in a script that `Stacks` named: the load's number, the script's, line, column. */
export const SCRIPT_PLACE = /addon:(\d+)\.(\d+)\/[^\s:]*:(\d+)(?::(\d+))?/g

/** Names the scripts of one load, and leads their stack frames back to the source. */
export class Stacks {
  readonly #scripts: Origins[] = []

  constructor(
    private readonly id: string,
    private readonly dir: string,
    private readonly load: number,
  ) {}

  /** The file name to run a bundle under. No other load in the process has it. */
  add(map: Buffer): string {
    const script = this.#scripts.push(new Origins(map)) - 1
    return `addon:${this.load}.${script}/${encodeURIComponent(this.id)}`
  }

  map(stack: string): string {
    return stack.replace(SCRIPT_PLACE, (...match) => this.#place(match) ?? match[0])
  }

  /** The innermost place in the add-on's own files. */
  innermost(stack: string): string | undefined {
    for (const match of stack.matchAll(SCRIPT_PLACE)) {
      const place = this.#place(match)
      if (place) return place
    }
    return undefined
  }

  // A syntax error that only V8 finds comes without a column.
  #place([, load, script, line, column = 'Infinity']: string[]): string | undefined {
    if (Number(load) !== this.load) return undefined
    const origin = this.#scripts[Number(script)]?.at(Number(line), Number(column))
    return origin && `${join(this.dir, origin.file)}:${origin.line}:${origin.column}`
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
