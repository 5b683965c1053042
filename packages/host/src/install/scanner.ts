import { basename } from 'node:path'
import { AddonError, API_LEVEL, suggest, TYPE_FOLDERS } from '@addons/core/internal'
import type { AppInfo } from '@addons/core/internal/manifest'
import type { Packages } from '../dependencies/packages.js'
import { packagesState } from '../dependencies/packages.js'
import { homesWithin } from '../files.js'
import type { Paths } from '../home.js'
import { type AddonFiles, EARLIER_SOURCE } from '../registry/addon-files.js'
import type { Journal } from '../registry/journal.js'
import type { Location } from '../registry/locations.js'
import { type Folders, locate, locateAll } from '../registry/locations.js'
import type { Item, Registry } from '../registry/registry.js'
import { isSettled, type Stamp, stampFolder } from '../stamp.js'
import type { Findings } from './examine.js'
import { FindingsCache } from './findings-cache.js'
import { isForeign, restored } from './origin.js'

/** The home that a scanner covers, and the app that looks at it. */
export interface ScannerOptions {
  journal: Journal
  sdkVersion: string
  /** The app's own add-on types, each with its folder. */
  types?: Record<string, string>
  app?: AppInfo
}

/** The add-ons in a home. While nothing has changed it loads no heavy module, and writes nothing. */
export class Scanner {
  readonly journal: Journal
  readonly paths: Paths
  readonly folders: Folders
  readonly app: AppInfo | undefined
  readonly cache: FindingsCache
  #loading: Promise<void> | undefined

  constructor({ journal, sdkVersion, types, app }: ScannerOptions) {
    this.journal = journal
    this.paths = journal.place.paths
    this.folders = { root: this.paths.addons, types: { ...TYPE_FOLDERS, ...types } }
    this.app = app
    // Apps that share a home each have a record, or each start would undo the other's.
    const key = app ? `cache/inventory-${app.name}` : 'cache/inventory'
    const basis = JSON.stringify([sdkVersion, API_LEVEL, app?.version, types ?? {}])
    this.cache = new FindingsCache(journal.store, key, basis)
  }

  /**
   * Every add-on, by type and then id, after clearing up behind any killed process. A second folder
   * with an id that is taken is listed too, with `E_DUPLICATE_ID` as its problem.
   */
  async scan(): Promise<AddonFiles[]> {
    const { folders, journal, cache } = this
    const all = await journal.read(async (registry) => {
      const locations = locateAll(folders, registry)
      const found = await this.#inspectAll(locations)
      cache.keepOnly(locations)
      return found
    })
    await journal.workspaces.sweep()
    await cache.save()
    return all.sort((a, b) => compare(a.type, b.type) || compare(a.id, b.id))
  }

  /** One add-on, as it is now. */
  find(id: string): Promise<AddonFiles | undefined> {
    return this.journal.read((registry) => this.findIn(registry, id))
  }

  /** The same, or an error that suggests another. */
  async get(id: string): Promise<AddonFiles> {
    const found = await this.find(id)
    if (found) return found
    const known = await this.journal.read(async (registry) => locateAll(this.folders, registry))
    throw notInstalled(id, known)
  }

  /** Hashes a pinned add-on's files, and throws `E_PIN_MISMATCH` if they have changed. */
  async verify({ id, dir, source, digest, digestWithoutLitter }: AddonFiles): Promise<void> {
    if (digest === undefined) return
    const { installedContents, pinnedContents } = await import('../sources/pins.js')
    if (source === 'manual') await pinnedContents(dir, [digest])
    else await installedContents(id, dir, digestWithoutLitter ?? digest)
  }

  /** The add-on `id`, for one who knows that `registry` is the latest. */
  async findIn(registry: Registry, id: string): Promise<AddonFiles | undefined> {
    const found = await this.#inspectAll(locate(this.folders, registry, id))
    return found.find(({ problem }) => !problem) ?? found[0]
  }

  /** Inspects each location. Of those that share an id, the first sound one is the add-on. */
  async #inspectAll(locations: readonly Location[]): Promise<AddonFiles[]> {
    const all: AddonFiles[] = []
    const holders = new Map<string, AddonFiles>()
    for (const location of locations) {
      const installed = await this.inspect(location)
      const holder = holders.get(installed.id)
      if (holder) installed.problem = duplicate(installed, holder)
      else if (location.item || !installed.problem) holders.set(installed.id, installed)
      all.push(installed)
    }
    return all
  }

  /** Says what is at a location, and reads its files only if their stamp has changed. */
  async inspect(location: Location): Promise<AddonFiles> {
    const { id, type, dir, item } = location
    const { manifest, digest, fingerprint, problem } = await this.#findings(location)
    const installed: AddonFiles = {
      id,
      type,
      version: manifest?.version ?? item?.version ?? '',
      dir,
      manifest,
      source: item?.source ?? 'manual',
      linked: item?.linked === true,
      digest: item?.sha256 ?? digest,
      signer: item?.signer,
      digestWithoutLitter: item?.sha256_without_litter,
      fingerprint,
      ...restored<Partial<Item>>(item ?? {}, this.paths.home),
      sourceId:
        item && !item.linked && isForeign(item) ? (item.source_id ?? EARLIER_SOURCE) : undefined,
      keptVersion: item?.previous?.version,
      problem:
        problem &&
        new AddonError(problem.code, problem.message, {
          ...problem,
          cause: problem.cause,
          addon: id,
        }),
    }
    return withPackages(installed, this.paths, item?.packages)
  }

  async #findings(location: Location): Promise<Findings> {
    const { dir, item } = location
    const copied = item !== undefined && !item.linked
    const excluded = item?.linked ? homesWithin(dir, this.paths) : []
    const takeStamp = (): Stamp => {
      const stamp = stampFolder(
        dir,
        (path, name) => copied || (name !== 'node_modules' && !excluded.includes(path)),
      )
      return { ...stamp, text: `${item ? (item.sha256 ?? 'link') : 'manual'}/${stamp.text}` }
    }

    const stamp = takeStamp()
    this.#loading ??= this.cache.load()
    await this.#loading
    const known = this.cache.get(location, stamp.text)
    if (known) return known

    // A folder in use by its author may be saved again within the tick, which no stamp would show.
    const mayKeep = copied || isSettled(stamp)
    const { examine } = await import('./examine.js')
    const given = { folders: this.folders, app: this.app, excluded, packages: stamp.packages }
    const findings = await examine(location, given)
    const mayPass = findings.problem?.code === 'E_FILE_UNREADABLE'
    if (mayKeep && !mayPass && takeStamp().text === stamp.text)
      this.cache.set(location, stamp.text, findings)
    return findings
  }
}

/** An add-on, whose files have been inspected, with the packages that it runs on. */
export function withPackages(
  files: AddonFiles,
  paths: Paths,
  packages: Packages | undefined,
): AddonFiles {
  if (!packages) return files
  const { dir, problem } = packagesState(paths, files.id, packages)
  const fingerprint = `${files.fingerprint}-${dir ? basename(dir) : 'absent'}`
  return { ...files, packages, packagesDir: dir, fingerprint, problem: files.problem ?? problem }
}

/** The error for an id that none of `known` has. */
export function notInstalled(id: string, known: readonly { id: string }[]): AddonError {
  const ids = known.map((each) => each.id)
  const hint = suggest(String(id), ids)
  return new AddonError('E_NOT_INSTALLED', `No add-on "${id}" is installed`, { hint })
}

function duplicate({ id, dir }: AddonFiles, holder: AddonFiles): AddonError {
  return new AddonError('E_DUPLICATE_ID', `${dir} has the id "${id}", as does ${holder.dir}`, {
    hint: `Delete ${dir}, or give that add-on an id of its own.`,
    addon: id,
  })
}

/** Orders texts the same way in every locale. */
export function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}
