import { join } from 'node:path'
import {
  AddonError,
  type Builtin,
  isAddonId,
  type Kind,
  type MaybePromise,
  own,
  TYPE_FOLDERS,
  type Undo,
} from '@addons/core/internal'
import type { LocaleProblem } from '@addons/core/internal/locale'
import type { AppInfo, Manifest } from '@addons/core/internal/manifest'
import packageJson from '../../package.json' with { type: 'json' }
import type { Paths } from '../home.js'
import { notInstalled, Scanner } from '../install/scanner.js'
import type { Bundle } from '../loading/bundle.js'
import type { Loader, LoadRequest } from '../loading/loader.js'
import type { ModuleTable } from '../loading/modules.js'
import type { NetworkOptions } from '../network.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Journal } from '../registry/journal.js'
import type { Place } from '../registry/place.js'
import type { Registry } from '../registry/registry.js'
import { generationOf, type RegistryView } from '../registry/view.js'
import { appEntry, type Entry, filesOf, type HomeEntry, homeEntry } from './entry.js'
import { Kinds } from './kinds.js'
import { Records } from './records.js'
import { Translations } from './translations.js'

/** What a library uses of the host's options. */
export interface LibraryOptions extends NetworkOptions {
  builtins?: readonly Builtin[]
  kinds?: readonly Kind[]
  modules?: ModuleTable
  app?: AppInfo
  localeDir?: string
  discover?: string
}

/** One version's code, verified and compiled. It never changes, and outlasts the files. */
export interface Artifact {
  request: Omit<LoadRequest, 'onFault'>
  bundle: Bundle
}

/** Reads an add-on's files, running none, and throws to refuse them. `dir` may be gone afterwards. */
export type InstallCheck = (files: {
  id: string
  dir: string
  manifest: Manifest | undefined
}) => MaybePromise<void>

/** A line that is shown with a question about an add-on. Both parts are plain text. */
export interface ConsentDetail {
  /** What the line is about, such as `MCP server`. */
  label: string
  /** The fact itself, such as that server's command. */
  text: string
  /** Set by the host on a line that the enabled version does not have. */
  isNew?: true
}

/** Reads an add-on's files, running none, and gives the lines to show when consent is asked. */
export type ConsentDescriber = (
  addon: Parameters<InstallCheck>[0] & { sandboxed: boolean },
) => MaybePromise<ConsentDetail[]>

/** Every add-on that a host knows, and the means to load them. It holds nothing of any one tenant. */
export class Library {
  readonly place: Place
  readonly kinds: Kinds
  readonly records: Records
  readonly translations: Translations
  readonly registry: RegistryView
  /** The registry as it was before the home was first scanned. */
  filledFrom: Registry = { items: {} }
  /** Folders whose id another add-on has. They are listed, and never loaded. */
  readonly shadowed: Entry[] = []
  readonly journal: Journal
  readonly options: LibraryOptions
  readonly #entries = new Map<string, Entry>()
  readonly #artifacts = new WeakMap<AddonFiles, Promise<Artifact>>()
  readonly #checks = new Set<{ check: InstallCheck }>()
  readonly #describers = new Set<{ describe: ConsentDescriber }>()
  #scanner: Scanner | undefined
  #loader: Promise<Loader> | undefined

  constructor(
    options: LibraryOptions,
    home: Paths | undefined,
    journal: Journal,
    report: (problem: LocaleProblem) => void,
  ) {
    this.journal = journal
    this.options = options
    this.place = journal.place
    this.registry = journal.view
    this.kinds = new Kinds(options.kinds)
    this.records = new Records(journal.store, 'cache/declarations', packageJson.version)
    this.translations = new Translations(home, { bundled: options.localeDir, report })
  }

  get scanner(): Scanner {
    const { kinds = [], app } = this.options
    const added = kinds.filter(({ type }) => !Object.hasOwn(TYPE_FOLDERS, type))
    this.#scanner ??= new Scanner({
      journal: this.journal,
      sdkVersion: packageJson.version,
      types: Object.fromEntries(added.map(({ type, folder = type }) => [type, folder])),
      app,
    })
    return this.#scanner
  }

  get loader(): Promise<Loader> {
    const { home } = this.place
    const options = { cacheDir: home && join(home.cache, 'code'), modules: this.options.modules }
    this.#loader ??= import('../loading/loader.js').then(({ Loader }) => new Loader(options))
    return this.#loader
  }

  /** Finds the built-ins, the app's npm packages, and what is in the home. */
  async fill(): Promise<void> {
    for (const [index, builtin] of (this.options.builtins ?? []).entries()) {
      this.assertFree(builtin.manifest.id)
      this.put(appEntry('builtin', index, builtin))
    }
    const { home } = this.place
    if (home) this.filledFrom = await this.registry.peek()
    const [discovered, installed = []] = await Promise.all([
      this.#discover(),
      home && this.scanner.scan(),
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
    throw notInstalled(id, this.all)
  }

  /** How many uninstalls of an id this host has followed. */
  generation(id: string): number {
    return generationOf(this.registry.applied, id)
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
    const hasFiles = isAddonId(id) && (this.place.home ?? this.#scanner)
    const installed = hasFiles ? await this.scanner.find(id) : undefined
    if (installed) return homeEntry(installed)
    if (known) this.drop(id)
    return this.get(id)
  }

  /** A version's artifact, which is made once for all its runs and tenants. */
  artifact(files: AddonFiles): Promise<Artifact> {
    const artifact = this.#artifacts.get(files) ?? this.#compile(files)
    this.#artifacts.set(files, artifact)
    artifact.catch(() => this.#artifacts.delete(files))
    return artifact
  }

  isCompiled(entry: Entry): boolean {
    const files = filesOf(entry)
    return files !== undefined && this.#artifacts.has(files)
  }

  /**
   * Gives `use` this version or, if another process replaced its files before they were compiled, the
   * one that the home has now. `generation` is the one that consent was given for.
   */
  async withLatest<T>(
    entry: Entry,
    generation: number,
    use: (entry: Entry) => Promise<T>,
  ): Promise<T> {
    if (!entry.installed || !this.place.home) return use(entry)
    for (;;) {
      const registry = await this.registry.peek()
      const hasMoved = async (): Promise<boolean> =>
        (await this.registry.peek()).revision !== registry.revision
      if (generationOf(registry.generations, entry.id) > generation) throw uninstalled(entry.id)
      const isGone = !this.isCompiled(entry) && isReplaced(entry, registry)
      const found = isGone ? await this.scanner.find(entry.id) : undefined
      // What was found may be of a later generation than the one just checked.
      if (found && (await hasMoved())) continue
      try {
        return await use(found ? homeEntry(found) : entry)
      } catch (error) {
        if (!(await hasMoved())) throw error
      }
    }
  }

  addCheck(check: InstallCheck): Undo {
    const added = { check }
    this.#checks.add(added)
    return () => void this.#checks.delete(added)
  }

  /** The features' checks of one add-on's files, ready to run. */
  checksOf({ id, dir, manifest, passive }: Entry): (() => MaybePromise<void>)[] {
    if (!dir || passive) return []
    const files = { id, dir, manifest: manifest as Manifest | undefined }
    return [...this.#checks].map((each) => () => each.check(files))
  }

  addDescriber(describe: ConsentDescriber): Undo {
    const added = { describe }
    this.#describers.add(added)
    return () => void this.#describers.delete(added)
  }

  /** What the features have to say of one add-on's files when consent is asked. */
  async detailsOf(entry: Entry, sandboxed: boolean): Promise<ConsentDetail[]> {
    const { id, dir, manifest, passive } = entry
    if (!dir || passive) return []
    const addon = { id, dir, manifest: manifest as Manifest | undefined, sandboxed }
    return (await Promise.all([...this.#describers].map((each) => each.describe(addon)))).flat()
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
    await this.records.save()
    await this.journal.close()
  }

  async #compile(files: AddonFiles): Promise<Artifact> {
    const { id, dir, manifest, packagesDir, linked } = files
    await this.scanner.verify(files)
    if (packagesDir && !linked)
      await (await import('../dependencies/seal.js')).assertAsBuilt(id, packagesDir)
    const request = {
      id,
      dir,
      entrypoints: manifest?.entrypoint ?? [],
      fingerprint: files.digest && files.fingerprint,
      packagesDir,
      declared: manifest?.external_dependencies,
      linked,
    }
    return { request, bundle: await (await this.loader).bundle(request) }
  }

  async #discover(): Promise<Entry[]> {
    const { discover } = this.options
    if (discover === undefined) return []
    const { discoveredEntries } = await import('./discovered.js')
    return discoveredEntries(this, discover)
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

function isReplaced({ id, installed }: HomeEntry, { items }: Registry): boolean {
  const item = own(items, id)
  if (!item) return false
  const samePackages = JSON.stringify(item.packages) === JSON.stringify(installed.packages)
  return !samePackages || (item.linked ? !installed.linked : item.sha256 !== installed.digest)
}

function uninstalled(id: string): AddonError {
  return new AddonError('E_NOT_INSTALLED', `${id} has been uninstalled since it was enabled`, {
    hint: 'It must be installed again first.',
    fixes: [{ action: 'enable', addon: id }],
    addon: id,
  })
}

/** Running code may import a package at any time, so an update elsewhere must not delete them yet. */
export async function holdPackages({
  packagesDir,
  linked,
}: Pick<AddonFiles, 'packagesDir' | 'linked'>): Promise<(() => Promise<void>) | undefined> {
  if (!packagesDir || linked) return undefined
  const { hold } = await import('../dependencies/holds.js')
  // Nothing is deleted from a home that cannot be written.
  return hold(packagesDir, 'use').catch(() => undefined)
}
