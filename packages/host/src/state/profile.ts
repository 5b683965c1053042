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
import { Choices, type Setting } from './choices.js'
import { decrypt, encrypt } from './cipher.js'
import {
  CONFIG,
  type ConfigRecord,
  type Grant,
  SECRETS,
  type SecretsRecord,
  withEntries,
  withGrants,
  withValues,
} from './profile-records.js'
import { requireKey, type SecretKey } from './secret-key.js'

export interface ProfileOptions {
  /** Called only when there is a secret to read or write. */
  key: SecretKey
}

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
  #choices = new Map<string, Choices>()
  #names: Readonly<CommandNames> = {}
  #grants: Record<string, Grant> = {}
  #selfSet: ConfigRecord['self_set']
  #changes = new Map<string, ChoiceChange>()
  /** The records that the last reading found. */
  #found: string[] = []
  #hadKey = false

  private constructor(store: Store, options: ProfileOptions) {
    this.#store = store
    this.#key = options.key
    this.#config = versioned(store, 'config', CONFIG)
    this.#secrets = versioned(store, 'secrets', SECRETS)
  }

  /** Reads the profile, and writes nothing. */
  static async open(store: Store, options: ProfileOptions): Promise<Profile> {
    const profile = new Profile(store, options)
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
    return this.#of(id).enabled
  }

  /** The rights that an add-on was last enabled with. */
  grant(id: string): Grant {
    return own(this.#grants, id) ?? {}
  }

  /** Only what the user set, secrets included. The host's own settings have the id `app`. */
  values(id: string): Readonly<Record<string, Json>> {
    return this.#of(id).values
  }

  /** The settings that are stored as secrets, readable or not. */
  secretNames(id: string): string[] {
    return this.#of(id).names(({ secret }) => secret)
  }

  /** The secrets that cannot be decrypted. They stay stored until they are set again or unset. */
  unreadable(id: string): string[] {
    return this.#of(id).names(({ value }) => value === undefined)
  }

  /** Whether the add-on stored this value itself. */
  isSelfSet(id: string, name: string): boolean {
    return own(own(this.#selfSet, id), name) === true
  }

  /** Whether `purge` would find anything of an add-on. */
  holds(id: string): boolean {
    const isNamed = Object.values(this.#names).some((target) => target.startsWith(`${id}/`))
    return isNamed || this.#choices.has(id) || Object.hasOwn(this.#grants, id)
  }

  /** The recorded command names. */
  get names(): Readonly<CommandNames> {
    return this.#names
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
    await this.#inTurn(async () => {
      await this.#config.update((config) => {
        config.enabled = withEntries(config.enabled, flags)
        if (grants.length > 0) config.grants = withGrants(config.grants, grants)
      })
      this.#grants = withGrants(this.#grants, grants) ?? {}
      for (const { id } of addons) this.#choices.set(id, new Choices(on, this.#of(id).settings))
    })
  }

  /** Records an add-on's rights, if they have changed. */
  async setGrant(id: string, grant: Grant): Promise<void> {
    if (isDeepStrictEqual(grant, this.grant(id))) return
    await this.#inTurn(async () => {
      await this.#config.update((config) => {
        config.grants = withGrants(config.grants, [[id, grant]])
      })
      this.#grants = withGrants(this.#grants, [[id, grant]]) ?? {}
    })
  }

  /** Sets and unsets some of an add-on's settings. Of two changes to one name, the later counts. */
  async write(
    id: string,
    changes: readonly SettingChange[],
    { byAddon = false } = {},
  ): Promise<void> {
    const copies: SettingChange[] = JSON.parse(JSON.stringify(changes))
    const wanted = new Map(copies.map(({ name, value, secret }) => [name, { value, secret }]))
    if (wanted.size === 0) return
    await this.#changeBoth(async () => {
      await this.#save(id, wanted, byAddon)
      const { enabled, settings } = this.#of(id)
      const next = new Map(settings)
      for (const [name, setting] of wanted) {
        if (setting.value === undefined) next.delete(name)
        else next.set(name, setting)
      }
      this.#choices.set(id, new Choices(enabled, next))
    })
  }

  /** Changes the command names, starting from those that are stored now. */
  updateNames(change: (names: CommandNames) => Readonly<CommandNames>): Promise<void> {
    return this.#inTurn(async () => {
      const { names } = await this.#config.update((config) => {
        config.names = change(config.names ?? {})
      })
      this.#names = Object.freeze(names ?? {})
    })
  }

  /** Forgets an add-on: its settings, secrets, enabled flag and command names. */
  purge(id: string): Promise<void> {
    return this.#changeBoth(async () => {
      await this.#secrets.update((record) => {
        record.secrets = withEntries(record.secrets, [[id, undefined]])
      })
      const { names } = await this.#config.update((config) => {
        config.enabled = withEntries(config.enabled, [[id, undefined]])
        config.settings = withEntries(config.settings, [[id, undefined]])
        config.grants = withGrants(config.grants, [[id, {}]])
        config.self_set &&= withEntries(config.self_set, [[id, undefined]])
        config.names = Object.fromEntries(
          Object.entries(config.names ?? {}).filter(([, target]) => !target.startsWith(`${id}/`)),
        )
      })
      this.#choices.delete(id)
      this.#grants = withGrants(this.#grants, [[id, {}]]) ?? {}
      this.#names = Object.freeze(names ?? {})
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
      const next = await this.#choicesIn(config, secrets, key)
      const ids = new Set([...this.#choices.keys(), ...next.keys()])
      const changed: string[] = []
      for (const id of ids) {
        const [before, after] = [this.#of(id), next.get(id) ?? Choices.NONE]
        const names = before.differences(after)
        if (names.length === 0 && before.enabled === after.enabled) continue
        changed.push(id)
        const values = names.some((name) => !own(own(config.self_set, id), name))
        const known = this.#changes.get(id)
        if (!known?.values) this.#changes.set(id, { ...known, values })
      }
      this.#takeGrants(config.grants ?? {})
      this.#choices = next
      this.#selfSet = config.self_set
      this.#names = Object.freeze(config.names ?? {})
      return changed.sort()
    })
  }

  /** What every `refresh` since the last call has found, by id. */
  takeChanges(): Map<string, ChoiceChange> {
    const changes = this.#changes
    this.#changes = new Map()
    return changes
  }

  #takeGrants(grants: Record<string, Grant>): void {
    for (const id of new Set([grants, this.#grants].flatMap(Object.keys))) {
      if (isDeepStrictEqual(own(grants, id), own(this.#grants, id))) continue
      this.#changes.set(id, { values: false, ...this.#changes.get(id), rights: true })
    }
    this.#grants = grants
  }

  #of(id: string): Choices {
    return this.#choices.get(id) ?? Choices.NONE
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

  // A value is in its new record before it leaves the old. While it is in both, the secret counts.
  async #save(id: string, wanted: Map<string, Setting>, byAddon: boolean): Promise<void> {
    const secretsSet = new Map<string, string>()
    const secretsGone = new Map<string, undefined>()
    const plain = new Map<string, Json | undefined>()
    for (const [name, { value, secret }] of wanted) {
      plain.set(name, secret ? undefined : value)
      if (!secret || value === undefined) secretsGone.set(name, undefined)
      else
        secretsSet.set(
          name,
          await encrypt(requireKey(await this.#key(), 'the secret'), [id, name], value),
        )
    }
    await this.#saveSecrets(id, secretsSet)
    const { self_set } = await this.#config.update((config) => {
      config.settings = withValues(config.settings, id, plain)
      const marks = [...wanted.keys()].map((name) => [name, byAddon || undefined] as const)
      if (byAddon || config.self_set) config.self_set = withValues(config.self_set, id, marks)
    })
    this.#selfSet = self_set
    await this.#saveSecrets(id, secretsGone)
  }

  async #saveSecrets(id: string, entries: Map<string, string | undefined>): Promise<void> {
    if (entries.size === 0) return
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

  async #choicesIn(
    { enabled = {}, settings = {} }: ConfigRecord,
    { secrets = {} }: SecretsRecord,
    key: Uint8Array | undefined,
  ): Promise<Map<string, Choices>> {
    const choices = new Map<string, Choices>()
    for (const id of new Set([enabled, settings, secrets].flatMap(Object.keys))) {
      const found = new Map<string, Setting>()
      for (const [name, value] of Object.entries(own(settings, id) ?? {})) {
        found.set(name, { value, secret: false })
      }
      for (const [name, text] of Object.entries(own(secrets, id) ?? {})) {
        found.set(name, { value: key && (await decrypt(key, [id, name], text)), secret: true })
      }
      choices.set(id, new Choices(own(enabled, id), found))
    }
    return choices
  }
}
