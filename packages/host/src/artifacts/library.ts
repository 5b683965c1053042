import { join } from 'node:path'
import { AddonError, isAddonId, suggest, TYPE_FOLDERS } from '@addons/core'
import type { LocaleProblem } from '@addons/core/locale'
import packageJson from '../../package.json' with { type: 'json' }
import type { Paths } from '../home.js'
import { Inventory } from '../install/inventory.js'
import type { Loader } from '../loading/loader.js'
import type { HostOptions } from '../options.js'
import type { Journal } from '../registry/journal.js'
import type { Place } from '../registry/place.js'
import type { Registry } from '../registry/registry.js'
import type { RegistryView } from '../registry/view.js'
import { SharedCode } from './code.js'
import { builtinEntry, type Entry, homeEntry } from './entry.js'
import { Kinds } from './kinds.js'
import { Records } from './records.js'
import { Translations } from './translations.js'

/** Every add-on that a host knows, and the means to load them. It holds nothing of any one tenant. */
export class Library {
  readonly place: Place
  readonly kinds: Kinds
  readonly records: Records
  readonly translations: Translations
  readonly registry: RegistryView
  readonly code = new SharedCode()
  /** The code that the operator last ran of each linked add-on, whose files may break at any time. */
  readonly lastGood = new SharedCode()
  /** The registry as it was before the home was first scanned. */
  filledFrom: Registry = { items: {} }
  /** Folders whose id another add-on has. They are listed, and never loaded. */
  readonly shadowed: Entry[] = []
  readonly journal: Journal
  readonly #options: HostOptions
  readonly #entries = new Map<string, Entry>()
  #inventory: Inventory | undefined
  #loader: Promise<Loader> | undefined

  constructor(
    options: HostOptions,
    home: Paths | undefined,
    journal: Journal,
    report: (problem: LocaleProblem) => void,
  ) {
    this.journal = journal
    this.#options = options
    this.place = journal.place
    this.registry = journal.view
    this.kinds = new Kinds(options.kinds)
    this.records = new Records(journal.store, packageJson.version)
    this.translations = new Translations(home, { bundled: options.localeDir, report })
  }

  get inventory(): Inventory {
    const { kinds = [], app } = this.#options
    const own = kinds.filter(({ type }) => !Object.hasOwn(TYPE_FOLDERS, type))
    this.#inventory ??= new Inventory({
      journal: this.journal,
      sdkVersion: packageJson.version,
      types: Object.fromEntries(own.map(({ type, folder = type }) => [type, folder])),
      app,
    })
    return this.#inventory
  }

  get loader(): Promise<Loader> {
    const { home } = this.place
    const options = { cacheDir: home && join(home.cache, 'code'), modules: this.#options.modules }
    this.#loader ??= import('../loading/loader.js').then(({ Loader }) => new Loader(options))
    return this.#loader
  }

  /** Finds the built-ins, the app's npm packages, and what is in the home. */
  async fill(): Promise<void> {
    for (const entry of (this.#options.builtins ?? []).map(builtinEntry)) {
      this.assertFree(entry.id)
      this.put(entry)
    }
    const { home } = this.place
    if (home) this.filledFrom = await this.registry.peek()
    const [discovered, installed = []] = await Promise.all([
      this.#discover(),
      home && this.inventory.scan(),
      home && this.records.load(),
    ])
    const found = [...discovered, ...installed.map(homeEntry)]
    const sound = new Set(found.filter(({ problem }) => !problem).map(({ id }) => id))
    for (const entry of found) {
      const holder = this.#entries.get(entry.id)
      if (holder) this.shadowed.push({ ...entry, problem: entry.problem ?? taken(holder) })
      else if (entry.problem && sound.has(entry.id)) this.shadowed.push(entry)
      else this.put(entry)
    }
  }

  get all(): Entry[] {
    return [...this.#entries.values()]
  }

  find(id: string): Entry | undefined {
    return this.#entries.get(id)
  }

  get(id: string): Entry {
    const entry = this.#entries.get(id)
    if (entry) return entry
    throw new AddonError('E_NOT_INSTALLED', `No add-on "${id}" is installed`, {
      hint: suggest(String(id), this.#entries.keys()),
    })
  }

  /** An add-on as its files are now. Until it is `put`, the library keeps the one that it had. */
  async reread(id: string): Promise<Entry> {
    const known = this.#entries.get(id)
    if (known?.origin === 'discovered') {
      const fresh = (await this.#discover()).filter((entry) => entry.id === id)
      return fresh.find(({ problem }) => !problem) ?? fresh[0] ?? known
    }
    if (known && !known.installed) return known
    // A choice made on another machine may arrive before the files that it was made for.
    await this.journal.follow()
    const hasFiles = isAddonId(id) && (this.place.home ?? this.#inventory)
    const installed = hasFiles ? await this.inventory.find(id) : undefined
    if (installed) return homeEntry(installed)
    if (known) this.drop(id)
    return this.get(id)
  }

  put(entry: Entry): void {
    this.#entries.set(entry.id, entry)
    this.translations.setDomain(entry.id, entry)
  }

  drop(id: string): void {
    this.#entries.delete(id)
    this.translations.setDomain(id, undefined)
    this.records.forget(id)
  }

  /** Refuses an id that another add-on has, for one must never silently replace another. */
  assertFree(id: string): void {
    const holder = this.#entries.get(id)
    if (holder) throw taken(holder)
  }

  async close(): Promise<void> {
    await this.code.close()
    await this.lastGood.close()
    await this.records.save()
    await this.journal.close()
  }

  async #discover(): Promise<Entry[]> {
    const { discover } = this.#options
    if (discover === undefined) return []
    const { discoveredEntries } = await import('./discovered.js')
    return discoveredEntries(discover, this.#options, this.journal.store, packageJson.version)
  }
}

function taken(entry: Entry): AddonError {
  const { id } = entry
  let holder = 'an add-on that is part of the app'
  if (entry.installed) holder = 'an installed add-on'
  else if (entry.discovered) holder = `the app's npm package ${entry.discovered.packageName}`
  return new AddonError('E_DUPLICATE_ID', `The id "${id}" belongs to ${holder}`, {
    hint: 'Give the add-on another id.',
    addon: id,
  })
}
