import { isDeepStrictEqual } from 'node:util'
import { type Json, own, Queues } from '@addons/core/internal'
import { unreadable } from '../storage/files.js'
import {
  checkFormat,
  type Format,
  placeOf,
  type Versioned,
  vanished,
  versioned,
} from '../storage/format.js'
import { withLease } from '../storage/lock.js'
import type { Store } from '../storage/storage.js'
import { encrypt, type SecretPlace } from './cipher.js'
import {
  type ByAddon,
  CONFIG,
  type ConfigRecord,
  freeze,
  type Grant,
  idsIn,
  SECRETS,
  type SecretsRecord,
  withEntries,
  withGrants,
  withSecrets,
  withValues,
} from './profile-records.js'
import { requireKey, type SecretKey } from './secret-key.js'

const NO_VALUES = Object.freeze({})

/** A new value for one setting. `undefined` unsets it. */
export interface SettingChange {
  name: string
  value: Json | undefined
  secret: boolean
}

/** From the name that a model sees to `<add-on id>/<command>`. */
export type CommandNames = Record<string, string>

/** How another writer changed an add-on's choices. */
export interface ChoiceChange {
  /** False if only its enabled flag changed, or only values that the add-on stored itself. */
  values: boolean
  /** Whether its grant changed. */
  rights?: boolean
}

/**
 * One tenant's stored choices, served from memory. A write merges into what is stored, but what
 * others wrote is served only after `refresh`, which reports it.
 */
export class Profile {
  readonly #store: Store
  readonly #key: SecretKey
  readonly #config: Versioned<ConfigRecord>
  readonly #secrets: Versioned<SecretsRecord>
  readonly #queues = new Queues()
  /** `config` as it is served: its settings have the secrets that can be decrypted among them. */
  #served: ConfigRecord = {}
  #encrypted: ByAddon<string> = {}
  #changes = new Map<string, ChoiceChange>()
  /** The records that the last reading found. */
  #found: string[] = []
  #hadKey = false

  private constructor(store: Store, key: SecretKey) {
    this.#store = store
    this.#key = key
    this.#config = versioned(store, 'config', CONFIG)
    this.#secrets = versioned(store, 'secrets', SECRETS)
  }

  /** Reads the profile, and writes nothing. `key` is called only when there is a secret to read or write. */
  static async open(store: Store, { key }: { key: SecretKey }): Promise<Profile> {
    const profile = new Profile(store, key)
    await profile.refresh()
    profile.takeChanges()
    return profile
  }

  /** Another tenant's profile, whose secrets have the same key. */
  sibling(store: Store): Promise<Profile> {
    return Profile.open(store, { key: this.#key })
  }

  /** `undefined` if the user never chose. */
  enabled(id: string): boolean | undefined {
    return own(this.#served.enabled, id)
  }

  /** The rights that an add-on was last enabled with. */
  grant(id: string): Grant {
    return own(this.#served.grants, id) ?? {}
  }

  /** Only what the user set, secrets included. The host's own settings have the id `app`. */
  values(id: string): Readonly<Record<string, Json>> {
    return own(this.#served.settings, id) ?? NO_VALUES
  }

  /** The settings that are stored as secrets, readable or not. */
  secretNames(id: string): string[] {
    return Object.keys(own(this.#encrypted, id) ?? {})
  }

  /** The secrets that cannot be decrypted. They stay stored until they are set again or unset. */
  unreadable(id: string): string[] {
    return this.secretNames(id).filter((name) => !Object.hasOwn(this.values(id), name))
  }

  /** Whether the add-on stored this value itself. */
  isSelfSet(id: string, name: string): boolean {
    return own(own(this.#served.self_set, id), name) === true
  }

  /** Whether `purge` would find anything of an add-on. */
  holds(id: string): boolean {
    const isNamed = Object.values(this.names).some((target) => target.startsWith(`${id}/`))
    return isNamed || idsIn(this.#served).includes(id) || Object.hasOwn(this.#encrypted, id)
  }

  /** The recorded command names. */
  get names(): Readonly<CommandNames> {
    return Object.freeze(this.#served.names ?? {})
  }

  /** The commands that are always approved, each with the generation that its add-on had then. */
  get approved(): Readonly<ByAddon<number>> {
    return this.#served.approved ?? {}
  }

  /** Records that a command is always approved or, with no generation, that it is not. */
  async setApproved(id: string, command: string, generation?: number): Promise<void> {
    await this.#inTurn(() =>
      this.#edit((config) => {
        config.approved = withValues(config.approved, id, [[command, generation]])
      }),
    )
  }

  /** The events that an add-on guarded when it last loaded. */
  guards(id: string): string[] {
    return Object.keys(own(this.#served.guards, id) ?? {})
  }

  /** Records them, if they have changed. */
  async setGuards(id: string, events: readonly string[]): Promise<void> {
    if (isDeepStrictEqual(new Set(events), new Set(this.guards(id)))) return
    const table = Object.fromEntries(events.map((name) => [name, true]))
    await this.#inTurn(() =>
      this.#edit((config) => {
        config.guards = withEntries(config.guards, [[id, events.length > 0 ? table : undefined]])
      }),
    )
  }

  /** Records that an add-on is on or off and, if they are given, with which rights. */
  setEnabled(id: string, on: boolean, grant?: Grant): Promise<void> {
    return this.setAllEnabled([{ id, grant }], on)
  }

  /** The same for several, in one write. */
  async setAllEnabled(
    addons: readonly { id: string; grant?: Grant }[],
    on: boolean,
  ): Promise<void> {
    if (addons.length === 0) return
    const flags = addons.map(({ id }) => [id, on] as const)
    const grants = addons.flatMap(({ id, grant }) => (grant ? [[id, grant] as const] : []))
    await this.#inTurn(() =>
      this.#edit((config) => {
        config.enabled = withEntries(config.enabled, flags)
        if (grants.length > 0) config.grants = withGrants(config.grants, grants)
      }),
    )
  }

  /** Records an add-on's rights, if they have changed. */
  async setGrant(id: string, grant: Grant): Promise<void> {
    if (!isDeepStrictEqual(grant, this.grant(id))) await this.updateGrant(id, () => grant)
  }

  /** Changes an add-on's rights, starting from those that are stored now. */
  async updateGrant(id: string, change: (grant: Grant) => Grant): Promise<void> {
    await this.#inTurn(() =>
      this.#edit((config) => {
        config.grants = withGrants(config.grants, [[id, change(own(config.grants, id) ?? {})]])
      }),
    )
  }

  /** Sets and unsets some of an add-on's settings. Of two changes to one name, the later counts. */
  async write(
    id: string,
    changes: readonly SettingChange[],
    { byAddon = false } = {},
  ): Promise<void> {
    const copies: SettingChange[] = JSON.parse(JSON.stringify(changes))
    if (copies.length === 0) return
    await this.#changeBoth(async () => {
      const values = new Map<string, Json | undefined>()
      const plain = new Map<string, Json | undefined>()
      const encrypted = new Map<string, string | undefined>()
      for (const { name, value, secret } of new Map(
        copies.map((one) => [one.name, one]),
      ).values()) {
        values.set(name, value)
        plain.set(name, secret ? undefined : value)
        encrypted.set(name, secret ? await this.#encrypt([id, name], value) : undefined)
      }
      // A value is in its new record before it leaves the old. While it is in both, the secret counts.
      await this.#saveSecrets(
        id,
        [...encrypted].filter(([, text]) => text),
      )
      const { self_set } = await this.#config.update((config) => {
        config.settings = withValues(config.settings, id, plain)
        const marks = copies.map(({ name }) => [name, byAddon || undefined] as const)
        if (byAddon || config.self_set) config.self_set = withValues(config.self_set, id, marks)
      })
      this.#served.self_set = self_set
      await this.#saveSecrets(
        id,
        [...encrypted].filter(([, text]) => !text),
      )
      this.#served.settings = freeze(withValues(this.#served.settings, id, values))
      this.#encrypted = withValues(this.#encrypted, id, encrypted)
    })
  }

  /** Changes the command names, starting from those that are stored now. */
  updateNames(change: (names: CommandNames) => Readonly<CommandNames>): Promise<void> {
    return this.#inTurn(async () => {
      const { names } = await this.#config.update((config) => {
        config.names = change(config.names ?? {})
      })
      this.#served.names = names
    })
  }

  /** Forgets an add-on: its settings, secrets, enabled flag and command names. */
  purge(id: string): Promise<void> {
    return this.#changeBoth(async () => {
      await this.#secrets.update((record) => {
        record.secrets = withEntries(record.secrets, [[id, undefined]])
      })
      const { names } = await this.#edit((config) => {
        config.enabled = withEntries(config.enabled, [[id, undefined]])
        config.settings = withEntries(config.settings, [[id, undefined]])
        config.grants = withGrants(config.grants, [[id, {}]])
        config.approved &&= withEntries(config.approved, [[id, undefined]])
        config.guards &&= withEntries(config.guards, [[id, undefined]])
        config.self_set &&= withEntries(config.self_set, [[id, undefined]])
        config.names = Object.fromEntries(
          Object.entries(config.names ?? {}).filter(([, target]) => !target.startsWith(`${id}/`)),
        )
      })
      this.#served.names = names
      this.#encrypted = withEntries(this.#encrypted, [[id, undefined]])
    })
  }

  /**
   * Reads again, and gives the ids whose values or enabled flag differ from those served so far. With
   * `doubt`, a record or key that has gone is an error, for an editor may be saving it.
   */
  refresh({ doubt = false } = {}): Promise<string[]> {
    return this.#inTurn(async () => {
      const records = await this.#readBoth()
      const { config = {}, secrets = {} } = records
      const needsKey = Object.keys(secrets.secrets ?? {}).length > 0
      const key = needsKey ? await this.#key('read') : undefined
      const found = Object.entries(records).flatMap(([name, record]) => (record ? [name] : []))
      const gone = this.#found.find((name) => !found.includes(name))
      if (doubt && gone) throw vanished(this.#store, gone)
      if (doubt && needsKey && !key && this.#hadKey)
        throw unreadable('The key of the secrets', 'it is damaged, or has gone')
      this.#found = found
      this.#hadKey = key !== undefined
      const before = this.#served
      const encrypted = secrets.secrets ?? {}
      this.#served = { ...config, settings: await withSecrets(config.settings, encrypted, key) }
      this.#encrypted = encrypted
      const ids = new Set([...idsIn(before), ...idsIn(this.#served)])
      return [...ids].filter((id) => this.#noteChanges(id, before)).sort()
    })
  }

  /** What every `refresh` since the last call has found, by id. */
  takeChanges(): Map<string, ChoiceChange> {
    const changes = this.#changes
    this.#changes = new Map()
    return changes
  }

  /** Notes how an add-on's choices differ from `before`, and says whether its values or its flag do. */
  #noteChanges(id: string, before: ConfigRecord): boolean {
    const [old, now] = [own(before.settings, id), this.values(id)]
    const names = Object.keys({ ...old, ...now }).filter(
      (name) => !isDeepStrictEqual(own(old, name), own(now, name)),
    )
    const hasChanged = names.length > 0 || own(before.enabled, id) !== this.enabled(id)
    const rights = !isDeepStrictEqual(own(before.grants, id), own(this.#served.grants, id))
    if (hasChanged || rights) {
      const known = this.#changes.get(id)
      const values = known?.values || names.some((name) => !this.isSelfSet(id, name))
      this.#changes.set(id, { ...known, values, ...(rights && { rights }) })
    }
    return hasChanged
  }

  /** Makes one change to what is stored, and then to what is served. Gives what is stored. */
  async #edit(change: (config: ConfigRecord) => void): Promise<ConfigRecord> {
    const stored = await this.#config.update(change)
    change(this.#served)
    return stored
  }

  // A refresh that overlapped a write of ours could put back what the write replaced.
  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    return this.#queues.run('profile', task)
  }

  // Two writers moving one value between the records could each remove the other's copy.
  #changeBoth(task: () => Promise<void>): Promise<void> {
    const lease = { name: 'profile', what: placeOf(this.#store, 'config') }
    return this.#inTurn(() =>
      withLease(this.#store, lease, async () => {
        // Neither is changed unless both can be read.
        await Promise.all([this.#config.get(), this.#secrets.get()])
        await task()
      }),
    )
  }

  async #encrypt(place: SecretPlace, value: Json | undefined): Promise<string | undefined> {
    if (value === undefined) return undefined
    return encrypt(requireKey(await this.#key(), 'the secret'), place, value)
  }

  async #saveSecrets(id: string, entries: [string, string | undefined][]): Promise<void> {
    if (entries.length === 0) return
    await this.#secrets.update((record) => {
      record.secrets = withValues(record.secrets, id, entries)
    })
  }

  // Readers take no lock, so one that overlaps a move between the records could miss it in both.
  async #readBoth(): Promise<{ config?: ConfigRecord; secrets?: SecretsRecord }> {
    for (let before = await this.#read('secrets', SECRETS); ; ) {
      const config = await this.#read('config', CONFIG)
      const secrets = await this.#read('secrets', SECRETS)
      if (JSON.stringify(secrets) === JSON.stringify(before)) return { config, secrets }
      before = secrets
    }
  }

  async #read<T extends object>(key: string, format: Format<T>): Promise<T | undefined> {
    const record = await this.#store.get<T>(key)
    if (record) checkFormat(record, format, placeOf(this.#store, key))
    return record
  }
}
