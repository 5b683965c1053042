import type { AddonSource, Undo } from '@addons/core'
import { closed } from '@addons/core/kernel'
import type { AddOptions } from './artifacts/added.js'
import { Catalogs } from './catalog/catalogs.js'
import type { Finding } from './doctor/finding.js'
import { logMissingFeatures } from './doctor/unserved.js'
import { addCheck, type InstallCheck } from './install/checks.js'
import type { ChangeOptions } from './install/types.js'
import type { Upload } from './install/uploads.js'
import type {
  Installation,
  InstallOptions,
  InstallOutcome,
  UninstallOptions,
} from './installation.js'
import type { HostOptions, TenantOptions } from './options.js'
import type { Source } from './sources/source.js'
import type { Storage } from './storage/storage.js'
import type { Follower } from './supervisor/follower.js'
import { type AddonInfo, describeAddon } from './supervisor/listing.js'
import { applyRevocations } from './supervisor/revocations.js'
import { Features } from './tenant/features.js'
import { followHome } from './tenant/follow-home.js'
import { Guests } from './tenant/guests.js'
import { Lifecycle } from './tenant/lifecycle.js'
import type { TenantParts } from './tenant/parts.js'
import { Tenant } from './tenant/tenant.js'
import { ALWAYS_AWAKE } from './tenant/usage.js'
import { Operations } from './upkeep/operations.js'
import type {
  DependencyInfo,
  DependencyOptions,
  SyncOptions,
  SyncOutcome,
  UpdateOptions,
  UpdateOutcome,
} from './upkeep/types.js'
import type { UpkeepContext } from './upkeep/work.js'

const upkeep = (): Promise<typeof import('./upkeep/index.js')> => import('./upkeep/index.js')

/** An app's add-on system. `createHost` makes one. */
export class Host extends Tenant {
  /** The catalogs to search and install from. */
  readonly catalogs: Catalogs
  readonly #options: HostOptions
  readonly #storage: Storage
  readonly #features: Features
  readonly #guests: Guests
  readonly #operations = new Operations()
  #follower: Follower | undefined
  #operating = 0
  #added = 0
  #closing: Promise<void> | undefined

  /** @internal */
  static async open(parts: TenantParts, storage: Storage, options: HostOptions): Promise<Host> {
    const host = new Host(parts, storage, options)
    try {
      await applyRevocations(parts, parts.store)
      parts.profile.takeChanges()
      await host.lifecycle.restore()
      await host.#features.start(host)
      if (options.start !== false) await parts.kernel.start()
      await parts.library.records.save()
      if (options.start !== false) {
        await logMissingFeatures(parts)
        host.#follower = followHome(
          parts,
          host.lifecycle,
          parts.library.journal.store,
          () => host.#operating > 0,
        )
      }
      return host
    } catch (error) {
      await host.close()
      throw error
    }
  }

  private constructor(parts: TenantParts, storage: Storage, options: HostOptions) {
    super(parts, new Lifecycle(parts), ALWAYS_AWAKE)
    this.catalogs = new Catalogs(storage.shared, options, parts.library.journal.isShared)
    this.#options = options
    this.#storage = storage
    this.#features = new Features(options.features, parts.kernel)
    this.#guests = new Guests(parts, storage, options)
    this.lifecycle.onPublish = (id) => this.#guests.follow(id)
  }

  /** One user's own instances, settings, secrets and data, for the add-ons that the host has enabled. */
  tenant(name: string, options: TenantOptions = {}): Promise<Tenant> {
    return this.#guests.open(name, options)
  }

  /** Runs an add-on that is part of the app. It loads no compiler, and writes no file. */
  async add(source: AddonSource, options: AddOptions = {}): Promise<AddonInfo> {
    const index = this.#added++
    const { addedEntry } = await import('./artifacts/added.js')
    const entry = await addedEntry(source, options, this.#options, index)
    const { library } = this.parts
    return this.lifecycle.inTurn(entry.id, async () => {
      library.assertFree(entry.id)
      const enabled = this.lifecycle.isEnabled(entry)
      if (enabled) await this.lifecycle.run(entry, { fresh: true })
      else library.put(entry)
      return describeAddon(this.parts, entry, enabled)
    })
  }

  /** Installs or updates an add-on or a bundle. If anything fails, what was there stays. */
  install(source: string | Source, options: InstallOptions = {}): Promise<InstallOutcome> {
    return this.#operate(options.signal, async (signal) =>
      (await this.#installation()).install(source, { ...options, signal }),
    )
  }

  /** Installs a ZIP that has no path or address. The home keeps it, for `sync` to restore from. */
  upload(zip: Upload, options: InstallOptions = {}): Promise<InstallOutcome> {
    return this.#operate(options.signal, async (signal) =>
      (await this.#installation()).upload(zip, { ...options, signal }),
    )
  }

  /** Has `check` see the staged files of every install and update, before consent is asked. `doctor` runs it too. */
  onInstall(check: InstallCheck): Undo {
    return addCheck(this.parts, check)
  }

  /** Removes an add-on. Its settings, secrets and data are kept, unless they are purged, in every tenant. */
  async uninstall(id: string, options: UninstallOptions = {}): Promise<void> {
    const installation = await this.#installation()
    await this.lifecycle.inTurn(id, () => installation.uninstall(id, options))
  }

  /** Goes back to the version that the last update replaced. It uses no network. */
  rollback(id: string, options: ChangeOptions = {}): Promise<InstallOutcome> {
    return this.#operate(options.signal, async (signal) =>
      (await this.#installation()).rollback(id, { ...options, signal }),
    )
  }

  /** Brings one add-on, or all, to the newest version that its source has. */
  async update(id?: string, options: UpdateOptions = {}): Promise<UpdateOutcome[]> {
    return this.#operate(options.signal, async (signal) =>
      (await upkeep()).update(await this.#context(), id, { ...options, signal }),
    )
  }

  /** Installs exactly what `addons.lock` lists, and repairs changed files. It enables nothing. */
  async sync(options: SyncOptions = {}): Promise<SyncOutcome[]> {
    return this.#operate(options.signal, async (signal) =>
      (await upkeep()).sync(await this.#context(), { ...options, signal }),
    )
  }

  /** The npm packages that one add-on, or each, needs and has. */
  async dependencies(id?: string): Promise<DependencyInfo[]> {
    return (await upkeep()).listDependencies(await this.#context(), id)
  }

  /** Installs the npm packages that one add-on, or each, lacks. */
  async installDependencies(
    id?: string,
    options: DependencyOptions = {},
  ): Promise<DependencyInfo[]> {
    return this.#operate(options.signal, async (signal) =>
      (await upkeep()).installDependencies(await this.#context(), id, { ...options, signal }),
    )
  }

  /** Checks everything, and names each fix. It runs no disabled add-on, and uses no network. */
  async doctor(): Promise<Finding[]> {
    const { examine } = await import('./doctor/examine.js')
    return examine(this.parts, this.lifecycle, this.#options)
  }

  /** Stops every tenant, feature and add-on, newest first, and releases all that the host holds. */
  close(): Promise<void> {
    this.#closing ??= this.#close()
    return this.#closing
  }

  /** Closes it at the end of an `await using` block. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close()
  }

  async #operate<T>(
    signal: AbortSignal | undefined,
    task: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    this.#operating++
    try {
      return await this.#operations.run(signal, task)
    } finally {
      this.#operating--
      this.#follower?.soon()
    }
  }

  async #installation(): Promise<Installation> {
    const { Installation } = await import('./installation.js')
    if (this.#closing) throw closed()
    const tenancy = { storage: this.#storage, open: () => this.#guests.parts }
    return new Installation(this.parts, this.lifecycle, tenancy, this.#options, this.catalogs)
  }

  async #context(): Promise<UpkeepContext> {
    const { parts, catalogs } = this
    return { parts, installation: await this.#installation(), options: this.#options, catalogs }
  }

  async #close(): Promise<void> {
    // An install that is loading code ends only when the kernel does, so it is awaited after that.
    const cancelled = this.#operations.close()
    this.parts.library.journal.stop()
    const following = this.#follower?.close()
    await this.#guests.close()
    await this.#features.stop()
    await this.parts.kernel.close()
    await cancelled
    await following
    await this.lifecycle.close()
    await this.parts.library.close()
    if (!this.#options.storage) await this.#storage.close()
  }
}
