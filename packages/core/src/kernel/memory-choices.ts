import type { Json } from '../data.js'
import type { ChoiceStore } from './types.js'

/** Choices that last as long as the object does. Nothing is encrypted. */
export function memoryChoices(): ChoiceStore {
  const stored = new Map<string, Map<string, Json>>()
  const choices = {
    names: {},
    values: (id) => Object.fromEntries(stored.get(id) ?? []),
    secretNames: () => [],
    unreadable: () => [],
    async write(id, changes) {
      const values = stored.get(id) ?? new Map<string, Json>()
      for (const { name, value } of changes) {
        if (value === undefined) values.delete(name)
        else values.set(name, value)
      }
      stored.set(id, values)
    },
    async updateNames(change): Promise<void> {
      choices.names = change(choices.names)
    },
  } satisfies ChoiceStore
  return choices
}
