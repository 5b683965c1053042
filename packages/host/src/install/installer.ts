import { AddonError, own } from '@addons/core/internal'
import type { Catalogs } from '../catalog/catalogs.js'
import type { Packages } from '../dependencies/packages.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { prune } from '../registry/prune.js'
import type { Source } from '../sources/source.js'
import { stageKept } from './kept.js'
import { planUninstall } from './plan.js'
import { requestFor } from './request.js'
import type { Scanner } from './scanner.js'
import { stageSource } from './stage.js'
import { type InstallResult, type Job, land, type PipelineOptions } from './transaction.js'

/** Changes the add-ons in a home, each change whole or not at all. It runs none of their code. */
export class Installer {
  readonly #scanner: Scanner
  readonly #host: Job['host']
  readonly #catalogs: Catalogs

  constructor(scanner: Scanner, host: Job['host'], catalogs: Catalogs) {
    this.#scanner = scanner
    this.#host = host
    this.#catalogs = catalogs
  }

  /** Installs the add-on in `source`, or a bundle's: fetch, stage, verify, dependencies, commit. */
  async install(source: string | Source, options: PipelineOptions = {}): Promise<InstallResult[]> {
    options.signal?.throwIfAborted()
    const request = await requestFor(source, options, this.#catalogs)
    return this.#run(options, async (job) => land(job, await stageSource(job, request)))
  }

  /** Swaps an add-on with the version that it replaced. It uses no network. */
  async rollback(id: string, options: PipelineOptions = {}): Promise<InstallResult[]> {
    const current = await this.#scanner.get(id)
    return this.#run(options, async (job) => land(job, [await stageKept(job, current)]))
  }

  /** Records that an add-on uses these installed packages, and changes nothing else. */
  async setPackages(id: string, packages: Packages | undefined): Promise<AddonFiles> {
    const scanner = this.#scanner
    await scanner.get(id)
    await scanner.journal.commit(async ({ items }) => {
      const item = own(items, id)
      if (item) return [{ id, workspace: '', moves: [], item: { ...item, packages } }]
      throw new AddonError('E_NOT_INSTALLED', `${id} was copied into the home, and not installed`, {
        fixes: [{ action: 'reinstall', addon: id }],
        addon: id,
      })
    }, this.#host)
    await prune(scanner, [[id]])
    return scanner.get(id)
  }

  /** Removes an add-on's files, but never a linked folder. Resolves to what it was. */
  async uninstall(id: string): Promise<AddonFiles> {
    const found = await this.#scanner.get(id)
    await this.#run({}, async ({ scanner, host, newFolder }) => {
      const { root } = scanner.folders
      const workspace = await newFolder()
      await scanner.journal.commit(async (registry) => {
        const current = await scanner.findIn(registry, id)
        return current && [planUninstall({ root, workspace, registry, id, current })]
      }, host)
    })
    await prune(this.#scanner, [[id]])
    return found
  }

  #run<T>(options: PipelineOptions, task: (job: Job) => Promise<T>): Promise<T> {
    return this.#scanner.journal.workspaces.use((newFolder) =>
      task({ scanner: this.#scanner, host: this.#host, options, newFolder }),
    )
  }
}
