import { isRecord, nearest, own } from '@addons/core/internal'

/** Where a value is in its file. */
export type Path = (string | number)[]
export type Report = (path: Path, fault: string) => void

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]{0,63}$/u

/** One mapping of a workflow file. A wrong value is reported and read as absent, so that checking goes on. */
export class Fields {
  readonly #values: Record<string, unknown>
  readonly #path: Path
  readonly #report: Report

  constructor(value: unknown, keys: readonly string[], path: Path, report: Report) {
    this.#values = isRecord(value) ? value : {}
    this.#path = path
    this.#report = isRecord(value) ? report : (): void => {}
    if (!isRecord(value)) report(path, `must be a mapping, with keys such as ${keys[0]}`)
    for (const key of Object.keys(this.#values).filter((each) => !keys.includes(each))) {
      const meant = nearest(key, keys)
      if (meant) this.fault(key, `is not a known key; did you mean "${meant}"?`)
    }
  }

  fault(key: string, fault: string): undefined {
    this.#report([...this.#path, key], fault)
  }

  get(key: string): unknown {
    return own(this.#values, key) ?? undefined
  }

  /** The value, if it is absent or passes `test`. */
  optional<T>(key: string, expected: string, test: (value: unknown) => boolean): T | undefined {
    const value = this.get(key)
    return value === undefined || test(value)
      ? (value as T)
      : this.fault(key, `must be ${expected}`)
  }

  text(key: string): string | undefined {
    // Unquoted, {{inputs.x}} is a mapping to YAML.
    const expected = isRecord(this.get(key)) ? 'text, in quotes if it starts with {{' : 'text'
    const value = this.optional<string | number>(key, expected, isText)
    return value === undefined ? undefined : String(value)
  }

  required(key: string): string {
    if (this.get(key) === undefined) this.fault(key, 'is missing')
    const text = this.text(key)
    if (text?.trim() === '') this.fault(key, 'is empty')
    return text ?? ''
  }

  name(key: string): string {
    const name = this.required(key)
    if (name.trim() && !NAME.test(name)) {
      this.fault(key, 'must be at most 64 letters, digits, hyphens and underscores')
    }
    return name
  }

  /** A list of texts, or a single one. */
  texts(key: string): string[] {
    const test = (value: unknown): boolean => [value].flat().every(isText)
    return [this.optional(key, 'a list of ids', test) ?? []].flat().map(String)
  }

  list(key: string, keys: readonly string[], most: number): Fields[] {
    const test = (value: unknown): boolean => Array.isArray(value) && value.length <= most
    return (this.optional<unknown[]>(key, `a list of at most ${most}`, test) ?? []).map(
      (item, index) => new Fields(item, keys, [...this.#path, key, index], this.#report),
    )
  }
}

function isText(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'number'
}
