import { AddonError, own, suggest } from '@addons/core/internal'
import { checkCompatible, readManifest } from '@addons/core/manifest'
import { type Bundle, readBundle } from '../bundle/read.js'
import type { Catalogs } from '../catalog/catalogs.js'
import type { Packages } from '../dependencies/packages.js'
import { type NetworkOptions, networkContext } from '../network.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { CommitOptions } from '../registry/journal.js'
import { locateAll } from '../registry/locations.js'
import { prune } from '../registry/prune.js'
import type { NewFolder } from '../registry/workspace.js'
import type { Source } from '../sources/source.js'
import { needOf } from './dependencies.js'
import { type Fetched, fetchFiles, naming } from './fetch.js'
import { stageKept } from './kept.js'
import { membersOf } from './members.js'
import { planUninstall } from './plan.js'
import { prepareCopy, prepareLink } from './prepare.js'
import { type Request, requestFor } from './request.js'
import type { Scanner } from './scanner.js'
import {
  type InstallResult,
  type Staged,
  Transaction,
  type TransactionOptions,
} from './transaction.js'
import type { SourceOptions } from './types.js'
import { checkExpected, checkIsUpdate, isSatisfiedBy } from './verify.js'

/** How to install, with the caller's say in it. */
export interface PipelineOptions extends SourceOptions, TransactionOptions {
  /** Told that the source is a bundle, before any member is fetched. */
  onBundle?(bundle: Bundle): void
}

/** What an installer needs of its host. */
interface InstallerOptions extends NetworkOptions, Pick<CommitOptions, 'onStaleLock'> {
  modules?: object
}

/** Changes the add-ons in a home, each change whole or not at all. It runs none of their code. */
export class Installer {
  readonly #scanner: Scanner
  readonly #host: InstallerOptions
  readonly #catalogs: Catalogs

  constructor(scanner: Scanner, host: InstallerOptions, catalogs: Catalogs) {
    this.#scanner = scanner
    this.#host = host
    this.#catalogs = catalogs
  }

  /** Installs the add-on in `source`, or a bundle's: fetch, stage, verify, dependencies, commit. */
  async install(source: string | Source, options: PipelineOptions = {}): Promise<InstallResult[]> {
    options.signal?.throwIfAborted()
    const request = await requestFor(source, options, this.#catalogs)
    return this.#scanner.journal.workspaces.use(async (newFolder) => {
      const staged = await this.#stageAll(request, newFolder, options)
      return this.#transaction(options).land(staged)
    })
  }

  /** Swaps `current` with the version that it replaced. It uses no network. */
  rollback(current: AddonFiles, options: TransactionOptions = {}): Promise<InstallResult[]> {
    const scanner = this.#scanner
    return scanner.journal.workspaces.use(async (newFolder) =>
      this.#transaction(options).land([await stageKept(scanner, current, newFolder, options)]),
    )
  }

  /** Records that an add-on uses these installed packages, and changes nothing else. */
  async setPackages(id: string, packages: Packages | undefined): Promise<AddonFiles> {
    const scanner = this.#scanner
    await this.get(id)
    await scanner.journal.commit(async ({ items }) => {
      const item = own(items, id)
      if (item) return [{ id, workspace: '', moves: [], item: { ...item, packages } }]
      throw new AddonError('E_NOT_INSTALLED', `${id} was copied into the home, and not installed`, {
        fixes: [{ action: 'reinstall', addon: id }],
        addon: id,
      })
    }, this.#host)
    await prune(scanner, [[id]])
    return this.get(id)
  }

  /** Removes an add-on's files, but never a linked folder. Resolves to what it was. */
  async uninstall(id: string): Promise<AddonFiles> {
    const scanner = this.#scanner
    const { root } = scanner.folders
    const found = await this.get(id)
    await scanner.journal.workspaces.use(async (newFolder) => {
      const workspace = await newFolder()
      await scanner.journal.commit(async (registry) => {
        const current = await scanner.findIn(registry, id)
        return current && [planUninstall({ root, workspace, registry, id, current })]
      }, this.#host)
    })
    await prune(scanner, [[id]])
    return found
  }

  /** The add-on `id` as it is now, or an error that suggests another. */
  async get(id: string): Promise<AddonFiles> {
    const { journal, folders } = this.#scanner
    const found = await this.#scanner.find(id)
    if (found) return found
    const known = await journal.read(async (registry) => locateAll(folders, registry))
    const ids = known.map((location) => location.id)
    throw new AddonError('E_NOT_INSTALLED', `No add-on "${id}" is installed`, {
      hint: suggest(id, ids),
    })
  }

  async #stageAll(
    request: Request,
    newFolder: NewFolder,
    options: PipelineOptions,
  ): Promise<Staged[]> {
    const fetched = await this.#fetch(request, newFolder, options)
    const bundle = await naming(fetched, () => readBundle(fetched.dir))
    if (!bundle) return [await this.#stage(request, fetched, newFolder, options)]

    const members = membersOf(bundle, fetched)
    const wanted = request.expectations[0]?.id
    const only = members.find((member) => member.request.expectations[0]?.id === wanted)
    if (only?.fetched) return [await this.#stage(request, only.fetched, newFolder, options)]
    if (request.pins.length > 0 || wanted !== undefined) {
      throw new AddonError(
        'E_SOURCE_INVALID',
        `${bundle.id} is a bundle, where one add-on was expected`,
        {
          hint: 'Install it by its address, with no pin. A bundle pins each member in its own file.',
        },
      )
    }
    options.onBundle?.(bundle)
    const staged: Staged[] = []
    for (const member of members) {
      const files = member.fetched ?? (await this.#fetch(member.request, newFolder, options))
      staged.push(await this.#stage(member.request, files, newFolder, options, { isMember: true }))
    }
    return staged
  }

  #fetch(
    { source, expectations }: Request,
    newFolder: NewFolder,
    options: PipelineOptions,
  ): Promise<Fetched> {
    const { signal, onProgress, link } = options
    if (link && source.kind !== 'directory') {
      throw new AddonError('E_USAGE', 'Only a folder can be linked', {
        hint: 'Leave out the option "link", or put the add-on in a folder and link that.',
      })
    }
    const progress = { step: 'fetch', addon: expectations[0]?.id } as const
    signal?.throwIfAborted()
    onProgress?.(progress)
    const network = networkContext(this.#host, {
      signal,
      onProgress: (done, total) => onProgress?.({ ...progress, done, total }),
    })
    return fetchFiles(source, this.#scanner.paths, newFolder, network)
  }

  #stage(
    request: Request,
    fetched: Fetched,
    newFolder: NewFolder,
    options: PipelineOptions,
    { isMember = false } = {},
  ): Promise<Staged> {
    const scanner = this.#scanner
    return naming(fetched, async () => {
      const manifest = await readManifest(fetched.dir, {
        types: Object.keys(scanner.folders.types),
        excluded: fetched.excluded,
      })
      checkExpected(manifest, request)
      checkCompatible(manifest, scanner.app)
      const replaces = (previous: AddonFiles | undefined): boolean => {
        if (options.force) return true
        if (isMember && isSatisfiedBy(previous, manifest, request.pins)) return false
        checkIsUpdate(manifest, previous)
        return true
      }
      // A refusal should come before any file is copied.
      replaces(await this.#scanner.find(manifest.id))
      const workspace = await newFolder()
      const job = { scanner, request, fetched, manifest, options, workspace }
      const prepared = options.link ? prepareLink(job) : await prepareCopy(job)
      const supplied = Object.keys(this.#host.modules ?? {})
      return {
        workspace,
        manifest,
        prepared,
        replaces,
        need: (previous) => needOf(job, prepared, previous, supplied),
      }
    })
  }

  #transaction(options: TransactionOptions): Transaction {
    const network = networkContext(this.#host, { signal: options.signal })
    return new Transaction(this.#scanner, network, {
      ...options,
      onStaleLock: this.#host.onStaleLock,
    })
  }
}
