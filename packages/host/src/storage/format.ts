import { AddonError, refuseNewer } from '@addons/core/internal'
import { unreadable } from './files.js'
import type { Store } from './storage.js'

/** A store that can say where a record is, so that errors can name the file. */
export interface LocatedStore extends Store {
  /** The place of a record, in words. */
  locate?(key: string): string
  /** A text that changes whenever the record does, if there is a cheap one. */
  stamp?(key: string): string | undefined
}

/** The shape of one kind of record. */
export interface Format<T> {
  /** The version that this program writes. A newer record is refused. */
  version: number
  /** The record before anything is stored. */
  empty(): T
  /** Says what is wrong with a record, if anything, without quoting its values. */
  check(record: Record<string, unknown>): string | undefined
}

/** One record of a known format. */
export interface Versioned<T> {
  /** The record, or an empty one. One that is newer or misshapen is refused. */
  get(): Promise<T>
  /**
   * `change` edits the record in place or returns a new one. A new one inherits the keys that
   * neither it nor `empty()` has; to drop such a key, give it as `undefined`.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: a change made in place returns nothing
  update(change: (current: T) => T | void): Promise<T>
  /** Removes the record, unless it is newer or misshapen. */
  delete(): Promise<void>
}

/** Stamps a record with its format's version, and leaves a newer or misshapen one untouched. */
export function versioned<T extends object>(
  store: Store,
  key: string,
  format: Format<T>,
): Versioned<T> {
  const accept = (stored: object | undefined): T => {
    if (stored) checkFormat(stored, format, placeOf(store, key))
    return stamp(stored ?? format.empty())
  }
  const stamp = (record: object): T =>
    Object.assign({ version: format.version, ...record }, { version: format.version }) as T

  return {
    get: async () => accept(await store.get(key)),
    async update(change) {
      const saved = await store.update<object>(key, (stored) => {
        const current = accept(stored)
        const before = JSON.stringify(current)
        const next = change(current) ?? current
        const known = format.empty()
        const unknown = Object.entries(current).filter(
          ([name]) => !Object.hasOwn(known, name) && !Object.hasOwn(next, name),
        )
        const record = stamp({ ...next, ...Object.fromEntries(unknown) })
        if (JSON.stringify(record) === before) return stored
        const fault = format.check(record as Record<string, unknown>)
        if (fault === undefined) return record
        throw new AddonError(
          'E_WRITE_FAILED',
          `${placeOf(store, key)} cannot be written: ${fault}`,
          {
            hint: 'Correct the value that was being saved. Nothing has been changed.',
          },
        )
      })
      return stamp(saved ?? format.empty())
    },
    async delete() {
      await store.update(key, (stored) => void accept(stored))
    },
  }
}

/** Throws unless the record read from `place` has this format. One with no version is taken as it. */
export function checkFormat(
  record: object,
  format: Pick<Format<unknown>, 'version' | 'check'>,
  place: string,
): void {
  const { version = format.version } = record as { version?: unknown }
  refuseNewer(place, version, format.version)
  const fault =
    version === format.version
      ? format.check(record as Record<string, unknown>)
      : `"version" must be ${format.version}`
  if (fault !== undefined) throw unreadable(place, fault)
}

/** The error for a record that was there a moment ago. */
export function vanished(store: Store, key: string): AddonError {
  return unreadable(placeOf(store, key), 'it has gone')
}

/** What errors call the record `key`. */
export function placeOf(store: LocatedStore, key: string): string {
  return store.locate?.(key) ?? `The stored record "${key}"`
}
