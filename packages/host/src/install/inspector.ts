import { basename } from 'node:path'
import { AddonError } from '@addons/core'
import type { AppInfo } from '@addons/core/manifest'
import type { Packages } from '../dependencies/packages.js'
import { packagesState } from '../dependencies/state.js'
import { homesWithin } from '../files.js'
import type { Paths } from '../home.js'
import { lazy } from '../lazy.js'
import type { Installed } from '../registry/installed.js'
import type { Folders, Location } from '../registry/locations.js'
import type { Findings } from './examine.js'
import type { FindingsCache } from './findings-cache.js'
import { restoredOrigin, restoredProvenance } from './origin.js'
import { type Stamp, stampFolder } from './stamp.js'

/** File times come from a coarse clock: two edits this close together may get the same one. */
const CLOCK_TICK_MS = 16

const importExamine = lazy(() => import('./examine.js'))

/** Says what is at a location, and reads its files only if their stamp has changed. */
export class Inspector {
  readonly #paths: Paths
  readonly #folders: Folders
  readonly #app: AppInfo | undefined
  readonly #cache: FindingsCache

  constructor(paths: Paths, folders: Folders, app: AppInfo | undefined, cache: FindingsCache) {
    this.#paths = paths
    this.#folders = folders
    this.#app = app
    this.#cache = cache
  }

  /** Inspects each location. Of those that share an id, the first sound one is the add-on. */
  async inspectAll(locations: readonly Location[]): Promise<Installed[]> {
    const all: Installed[] = []
    const holders = new Map<string, Installed>()
    for (const location of locations) {
      const installed = await this.inspect(location)
      const holder = holders.get(installed.id)
      if (holder) installed.problem = duplicate(installed, holder)
      else if (location.item || !installed.problem) holders.set(installed.id, installed)
      all.push(installed)
    }
    return all
  }

  async inspect(location: Location): Promise<Installed> {
    const { id, type, dir, item } = location
    const { manifest, digest, fingerprint, problem } = await this.#findings(location)
    const installed: Installed = {
      id,
      type,
      version: manifest?.version ?? item?.version ?? '',
      dir,
      manifest,
      source: item?.source ?? 'manual',
      linked: item?.linked === true,
      digest: item?.sha256 ?? digest,
      fingerprint,
    }
    if (item?.sha256_without_litter) installed.digestWithoutLitter = item.sha256_without_litter
    if (item?.origin) installed.origin = restoredOrigin(item.origin, this.#paths.home)
    if (item?.provenance)
      installed.provenance = restoredProvenance(item.provenance, this.#paths.home)
    if (item?.previous) installed.keptVersion = item.previous.version
    if (problem) {
      const { code, message, cause } = problem
      installed.problem = new AddonError(code, message, { ...problem, cause, addon: id })
    }
    return withPackages(installed, this.#paths, item?.packages)
  }

  async #findings(location: Location): Promise<Findings> {
    const { dir, item } = location
    const copied = item !== undefined && !item.linked
    const excluded = item?.linked ? homesWithin(dir, this.#paths) : []
    const takeStamp = (): Stamp => {
      const stamp = stampFolder(
        dir,
        (path, name) => copied || (name !== 'node_modules' && !excluded.includes(path)),
      )
      return { ...stamp, text: `${item ? (item.sha256 ?? 'link') : 'manual'}/${stamp.text}` }
    }

    const stamp = takeStamp()
    await this.#cache.load()
    const known = this.#cache.get(location, stamp.text)
    if (known) return known

    // A folder in use by its author may be saved again within the tick, which no stamp would show.
    const isSettled = copied || Math.abs(Date.now() - stamp.changedAt) >= CLOCK_TICK_MS
    const { examine } = await importExamine()
    const given = { folders: this.#folders, app: this.#app, excluded, packages: stamp.packages }
    const findings = await examine(location, given)
    const mayPass = findings.problem?.code === 'E_FILE_UNREADABLE'
    if (isSettled && !mayPass && takeStamp().text === stamp.text)
      this.#cache.set(location, stamp.text, findings)
    return findings
  }
}

/** An add-on, whose files have been inspected, with the packages that it runs on. */
export function withPackages(
  files: Installed,
  paths: Paths,
  packages: Packages | undefined,
): Installed {
  if (!packages) return files
  const { dir, problem } = packagesState(paths, files.id, packages)
  const fingerprint = `${files.fingerprint}-${dir ? basename(dir) : 'absent'}`
  return { ...files, packages, packagesDir: dir, fingerprint, problem: files.problem ?? problem }
}

function duplicate({ id, dir }: Installed, holder: Installed): AddonError {
  return new AddonError('E_DUPLICATE_ID', `${dir} has the id "${id}", as does ${holder.dir}`, {
    hint: `Delete ${dir}, or give that add-on an id of its own.`,
    addon: id,
  })
}
