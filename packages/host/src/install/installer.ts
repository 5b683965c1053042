import { join } from 'node:path'
import { AddonError, suggest } from '@addons/core'
import { checkCompatible, readManifest } from '@addons/core/manifest'
import { fetchSource } from './fetch.js'
import { findIn, type Installed, type Inventory } from './inventory.js'
import { locateAll } from './locations.js'
import { planInstall, planUninstall } from './plan.js'
import { type Job, type Prepared, prepareCopy, prepareLink } from './prepare.js'
import { checkIsUpdate, verifyCandidate } from './verify.js'

/** The step that an install has reached. `stage` counts files. */
export interface InstallProgress {
  step: 'fetch' | 'stage' | 'verify' | 'commit'
  done?: number
  total?: number
}

/** How to install. */
export interface InstallOptions {
  /** Use the folder in place, unpinned. */
  link?: boolean
  /** Replace the same version, a newer one, or an add-on of another type with this id. */
  force?: boolean
  /** A pin that the files must meet, beside the manifest's own. */
  sha256?: string
  /** Cancels at any time before the commit. */
  signal?: AbortSignal
  onProgress?(progress: InstallProgress): void
  /**
   * The last word on the verified, staged version; a throw leaves everything as it was. It holds no
   * lock, and is asked again if another install of the same id comes first.
   */
  beforeCommit?(candidate: Installed, previous: Installed | undefined): Promise<void>
}

/** What an install put in place, and what it replaced. */
export interface InstallResult {
  installed: Installed
  previous: Installed | undefined
}

/** Changes the add-ons in a home, each change whole or not at all. It runs none of their code. */
export class Installer {
  readonly #inventory: Inventory

  constructor(inventory: Inventory) {
    this.#inventory = inventory
  }

  /** Installs or updates the add-on in `source`: fetch, stage, verify, commit. */
  async install(source: string, options: InstallOptions = {}): Promise<InstallResult> {
    const { parts } = this.#inventory
    options.signal?.throwIfAborted()
    options.onProgress?.({ step: 'fetch' })
    const fetched = await fetchSource(source, parts.paths)
    const manifest = await readManifest(fetched.dir, { types: Object.keys(parts.folders.types) })
    checkCompatible(manifest, parts.app)
    const findPrevious = async (): Promise<Installed | undefined> => {
      const found = await this.#inventory.find(manifest.id)
      if (!options.force) checkIsUpdate(manifest, found)
      return found
    }

    let previous = await findPrevious()
    const result = await parts.workspaces.use(async (workspace) => {
      const job = { parts, fetched, manifest, options, workspace }
      const prepared = options.link ? prepareLink(job) : await prepareCopy(job)
      options.onProgress?.({ step: 'verify' })
      const candidate = await verifyCandidate(parts.inspector, prepared, manifest)
      while (!(await commit(job, prepared, candidate, previous))) previous = await findPrevious()
      const dir = options.link ? candidate.dir : join(parts.folders.root, prepared.item.path)
      return { installed: { ...candidate, dir }, previous }
    })
    await parts.cache.saveIfWorthwhile()
    return result
  }

  /** Removes an add-on's files, but never a linked folder. Resolves to what it was. */
  async uninstall(id: string): Promise<Installed> {
    const { parts } = this.#inventory
    const { root } = parts.folders
    let current = await this.#inventory.find(id)
    if (current) {
      await parts.workspaces.use((workspace) =>
        parts.journal.commit(async (registry) => {
          current = await findIn(parts, registry, id)
          return current && [planUninstall({ root, workspace, registry, id, current })]
        }),
      )
    }
    if (current) return current
    const known = await parts.journal.read(async (registry) => locateAll(parts.folders, registry))
    const ids = known.map((location) => location.id)
    throw new AddonError('E_NOT_INSTALLED', `No add-on "${id}" is installed`, {
      hint: suggest(id, ids),
    })
  }
}

/** Replaces `previous`. False if something else has taken its place meanwhile. */
async function commit(
  { parts, manifest, options, workspace }: Job,
  prepared: Prepared,
  candidate: Installed,
  previous: Installed | undefined,
): Promise<boolean> {
  const { id, item } = prepared
  options.signal?.throwIfAborted()
  if (options.beforeCommit) {
    await options.beforeCommit(candidate, previous)
    // Code that was loaded there may have written beside itself.
    await verifyCandidate(parts.inspector, prepared, manifest)
  }
  options.onProgress?.({ step: 'commit' })
  return parts.journal.commit(async (registry) => {
    const current = await findIn(parts, registry, id)
    if (identity(current) !== identity(previous)) return undefined
    return [planInstall({ root: parts.folders.root, workspace, registry, id, current }, item)]
  }, options)
}

function identity(installed: Installed | undefined): string {
  return JSON.stringify([installed?.dir, installed?.version, installed?.digest])
}
