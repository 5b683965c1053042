import { isDeepStrictEqual } from 'node:util'
import { type Json, own } from '@addons/core/internal'

/** One value that the user set. A secret that cannot be decrypted has no `value`. */
export interface Setting {
  value: Json | undefined
  secret: boolean
}

/** What a user chose for one add-on, as it is served. It never changes. */
export class Choices {
  static readonly NONE = new Choices(undefined, new Map())

  readonly enabled: boolean | undefined
  readonly settings: ReadonlyMap<string, Setting>
  readonly values: Readonly<Record<string, Json>>

  constructor(enabled: boolean | undefined, settings: ReadonlyMap<string, Setting>) {
    this.enabled = enabled
    this.settings = settings
    const readable = [...settings].flatMap(([name, { value }]) =>
      value === undefined ? [] : [[name, value]],
    )
    this.values = freeze(Object.fromEntries(readable))
  }

  /** The names of the settings that pass `test`. */
  names(test: (setting: Setting) => boolean): string[] {
    return [...this.settings].filter(([, setting]) => test(setting)).map(([name]) => name)
  }

  /** The names whose values are not the same in the two. */
  differences(other: Choices): string[] {
    const names = new Set([...Object.keys(this.values), ...Object.keys(other.values)])
    return [...names].filter(
      (name) => !isDeepStrictEqual(own(this.values, name), own(other.values, name)),
    )
  }
}

// Values are handed out without a copy, so no holder may change them for the others.
function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(freeze)
  return Object.freeze(value)
}
