import type { Json } from '../data.js'
import type { ChoiceStore, SettingChange } from './types.js'

/** Choices that last as long as the object does. */
export class MemoryChoices implements ChoiceStore {
  /** From the name that a model sees to `<add-on>/<command>`. */
  names: Readonly<Record<string, string>> = {}
  readonly #values = new Map<string, Map<string, Json>>()

  /** An add-on's stored values, by option name. */
  values(id: string): Readonly<Record<string, Json>> {
    return Object.fromEntries(this.#values.get(id) ?? [])
  }

  /** None, since nothing is encrypted. */
  secretNames(): readonly string[] {
    return []
  }

  /** None, since nothing is encrypted. */
  unreadable(): readonly string[] {
    return []
  }

  /** Sets and unsets an add-on's values. */
  async write(id: string, changes: SettingChange[]): Promise<void> {
    const values = this.#values.get(id) ?? new Map<string, Json>()
    for (const { name, value } of changes) {
      if (value === undefined) values.delete(name)
      else values.set(name, value)
    }
    this.#values.set(id, values)
  }

  /** Replaces `names` with what `change` makes of them. */
  async updateNames(change: (names: this['names']) => Record<string, string>): Promise<void> {
    this.names = change(this.names)
  }
}
