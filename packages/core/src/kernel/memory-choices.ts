import type { Json } from '../data.js'
import type { ChoiceStore, SettingChange } from './types.js'

/** Choices that last as long as the object does. */
export class MemoryChoices implements ChoiceStore {
  names: Readonly<Record<string, string>> = {}
  readonly #values = new Map<string, Map<string, Json>>()

  values(id: string): Readonly<Record<string, Json>> {
    return Object.fromEntries(this.#values.get(id) ?? [])
  }

  secretNames(): readonly string[] {
    return []
  }

  unreadable(): readonly string[] {
    return []
  }

  async write(id: string, changes: SettingChange[]): Promise<void> {
    const values = this.#values.get(id) ?? new Map<string, Json>()
    for (const { name, value } of changes) {
      if (value === undefined) values.delete(name)
      else values.set(name, value)
    }
    this.#values.set(id, values)
  }

  async updateNames(change: (names: this['names']) => Record<string, string>): Promise<void> {
    this.names = change(this.names)
  }
}
