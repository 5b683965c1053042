import { type Implication, isRecord, type Json, own } from '@addons/core/internal'
import type { Permissions } from '@addons/core/internal/manifest'
import type { Format } from '../storage/format.js'
import { decrypt } from './cipher.js'

/** Values by add-on id, then by option name. */
export type ByAddon<T> = Record<string, Record<string, T>>

/** The rights that the operator agreed to. */
export type Grant = {
  /** What it asked for, if it was enabled in a sandbox. */
  permissions?: Permissions
  /** It is sandboxed even if it declares nothing, and gets only what was granted. */
  isolate?: true
  /** There was no sandbox, and it runs without one. For other people's code, this is the `sourceId`. */
  trust?: true | string
  /** The sources, each by its `sourceId`, whose code has the host's rights if it declares nothing. */
  trusted?: string[]
  /** What the operator gave it beside what it asked for. */
  granted?: Permissions
  /** What it asked for, and the operator took away. */
  revoked?: Permissions
  /** What its contributions may imply in the sandbox. Without this, anything. */
  implies?: Implication[]
}

/** The record `config`. A person may have written it, so any part may be missing. */
export interface ConfigRecord {
  enabled?: Record<string, boolean>
  grants?: Record<string, Grant>
  settings?: ByAddon<Json>
  names?: Record<string, string>
  /** The options whose values their add-on stored itself, which re-create it in no host. */
  self_set?: ByAddon<boolean>
  /** The commands that are always approved, each with the generation that its add-on had then. */
  approved?: ByAddon<number>
  /** The events that each add-on guarded when it last loaded. It is no cache: a guard may not load again. */
  guards?: ByAddon<boolean>
}

/** The record `secrets`, whose values are encrypted. */
export interface SecretsRecord {
  secrets?: ByAddon<string>
}

/** The format of the record `config`. */
export const CONFIG: Format<ConfigRecord> = {
  version: 1,
  empty: () => ({ enabled: {}, settings: {}, names: {} }),
  check: (record) =>
    checkTable(record, 'enabled', 'true or false', (value) => typeof value === 'boolean') ??
    checkTable(record, 'grants', 'as enabling the add-on wrote it', isGrant) ??
    checkTable(record, 'settings', 'an object', isRecord) ??
    checkTable(record, 'self_set', 'an object', isRecord) ??
    checkTable(record, 'approved', 'an object', isRecord) ??
    checkTable(record, 'guards', 'an object', isRecord) ??
    checkTable(record, 'names', 'text', isText),
}

/** The format of the record `secrets`. */
export const SECRETS: Format<SecretsRecord> = {
  version: 1,
  empty: () => ({ secrets: {} }),
  check: (record) =>
    checkTable(
      record,
      'secrets',
      'an object of encrypted texts',
      (value) => isRecord(value) && Object.values(value).every(isText),
    ),
}

/** A copy of `table` with `entries` set, or removed if `undefined`. Any key is an ordinary key. */
export function withEntries<T>(
  table: Readonly<Record<string, T>> | undefined,
  entries: Iterable<readonly [string, NoInfer<T> | undefined]>,
): Record<string, T> {
  const next = new Map(Object.entries(table ?? {}))
  for (const [key, value] of entries) {
    if (value === undefined) next.delete(key)
    else next.set(key, value)
  }
  return Object.fromEntries(next)
}

/** The same for one add-on's values. An add-on that is left with none is left out. */
export function withValues<T>(
  table: ByAddon<T> | undefined,
  id: string,
  entries: Iterable<readonly [string, T | undefined]>,
): ByAddon<T> {
  const values = withEntries(own(table, id), entries)
  return withEntries(table, [[id, Object.keys(values).length > 0 ? values : undefined]])
}

/** A copy of `grants` with some changed. An empty grant is left out, and so is an empty table. */
export function withGrants(
  grants: ConfigRecord['grants'],
  changes: readonly (readonly [id: string, grant: Grant])[],
): ConfigRecord['grants'] {
  const next = withEntries(
    grants,
    changes.map(([id, grant]) => [id, Object.keys(grant).length > 0 ? grant : undefined] as const),
  )
  return Object.keys(next).length > 0 ? next : undefined
}

/** The settings with the secrets in their places. One that cannot be decrypted leaves no value. */
export async function withSecrets(
  settings: ConfigRecord['settings'],
  encrypted: ByAddon<string>,
  key: Uint8Array | undefined,
): Promise<ByAddon<Json>> {
  const all = new Map(Object.entries(settings ?? {}))
  for (const [id, texts] of Object.entries(encrypted)) {
    for (const [name, text] of Object.entries(texts)) {
      all.set(id, withEntries(all.get(id), [[name, key && (await decrypt(key, [id, name], text))]]))
    }
  }
  return freeze(Object.fromEntries(all))
}

/** Values are handed out without a copy, so no holder may change them for the others. */
export function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(freeze)
  return Object.freeze(value)
}

/** The add-ons that something was chosen for. */
export function idsIn({ enabled, settings, grants, approved }: ConfigRecord): string[] {
  return Object.keys({ ...enabled, ...settings, ...grants, ...approved })
}

function isGrant(value: unknown): boolean {
  if (!isRecord(value)) return false
  const { permissions = {}, granted = {}, revoked = {} } = value
  const { isolate = true, trust = true, trusted = [] } = value
  const { implies = [] } = value
  if (!Array.isArray(implies) || !implies.every(isRecord)) return false
  const isList = (list: unknown): boolean => Array.isArray(list) && list.every(isText)
  const areLists = (lists: unknown): boolean =>
    isRecord(lists) && Object.values(lists).every(isList)
  return (
    [permissions, granted, revoked].every(areLists) &&
    isList(trusted) &&
    isolate === true &&
    (trust === true || isText(trust))
  )
}

function isText(value: unknown): boolean {
  return typeof value === 'string'
}

function checkTable(
  record: Record<string, unknown>,
  field: string,
  expected: string,
  fits: (value: unknown) => boolean,
): string | undefined {
  const table = record[field]
  if (table === undefined) return undefined
  if (!isRecord(table)) return `"${field}" must be an object`
  const wrong = Object.keys(table).find((key) => !fits(table[key]))
  return wrong === undefined ? undefined : `"${wrong}" in "${field}" must be ${expected}`
}
