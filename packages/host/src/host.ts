import type { AddonSource, PermissionKind, Undo } from '@addons/core/internal'
import type { AddOptions } from './artifacts/added.js'
import type { ConsentDescriber, InstallCheck } from './artifacts/library.js'
import { Catalogs } from './catalog/catalogs.js'
import type { Finding } from './doctor/finding.js'
import { logMissingFeatures } from './doctor/unserved.js'
import type { HostOptions } from './options.js'
import type { Source } from './sources/source.js'
import type { Storage } from './storage/storage.js'
import { setPermission } from './supervisor/granting.js'
import { type AddonInfo, describeAddon } from './supervisor/listing.js'
import type { Supervisor } from './supervisor/supervisor.js'
import { NamedTenants, type TenantOptions } from './tenant/named-tenants.js'
import { Tenant } from './tenant/tenant.js'
import { Operations } from './upkeep/operations.js'
import type {
  ChangeOptions,
  DependencyInfo,
  DependencyOptions,
  InstallOptions,
  InstallOutcome,
  SyncOptions,
  SyncOutcome,
  UninstallOptions,
  UpdateOptions,
  UpdateOutcome,
} from './upkeep/types.js'
import type { Upload } from './upkeep/uploads.js'
import type { UpkeepContext } from './upkeep/work.js'

type Upkeep = typeof import('./upkeep/index.js')

/** An app's add-on system. `createHost` makes one. */
export class Host extends Tenant {
  /** The catalogs to search and install from. */
  readonly catalogs: Catalogs
  readonly #context: UpkeepContext & { options: HostOptions }
  readonly #tenants: NamedTenants
  readonly #operations = new Operations()
  #added = 0
  #closing: Promise<void> | undefined

  /** @internal */
  static async start(
    supervisor: Supervisor,
    storage: Storage,
    options: HostOptions,
  ): Promise<Host> {
    const host = new Host(supervisor, storage, options)
    try {
      await supervisor.applyRevocations()
      supervisor.profile.takeChanges()
      await host.session.wake()
      await supervisor.library.records.save()
      if (options.start !== false) await logMissingFeatures(supervisor)
      return host
    } catch (error) {
      await host.close()
      throw error
    }
  }

  private constructor(supervisor: Supervisor, storage: Storage, options: HostOptions) {
    super(supervisor, options)
    this.catalogs = new Catalogs(storage.shared, options, supervisor.library.journal.isShared)
    this.#tenants = new NamedTenants(supervisor, storage, options)
    const tenants = (): Supervisor[] => this.#tenants.supervisors
    this.#context = { supervisor, tenants, storage, options, catalogs: this.catalogs }
    supervisor.onChange = (id) => this.#tenants.follow(id)
  }

  /** One user's own instances, settings, secrets and data, for the add-ons that the host has enabled. */
  tenant(name: string, options: TenantOptions = {}): Promise<Tenant> {
    return this.#tenants.get(name, options)
  }

  /** Runs an add-on that is part of the app. It loads no compiler, and writes no file. */
  async add(source: AddonSource, options: AddOptions = {}): Promise<AddonInfo> {
    const index = this.#added++
    const { addedEntry } = await import('./artifacts/added.js')
    const entry = await addedEntry(source, options, this.#context.options, index)
    const { library } = this.supervisor
    return this.supervisor.inTurn(entry.id, async () => {
      library.assertFree(entry.id)
      await this.supervisor.adopt([entry], { fresh: true })
      return describeAddon(this.supervisor, entry)
    })
  }

  /** Installs or updates an add-on or a bundle. If anything fails, what was there stays. */
  install(source: string | Source, options: InstallOptions = {}): Promise<InstallOutcome> {
    return this.#operate(options, (upkeep, context, given) =>
      upkeep.install(context, source, given),
    )
  }

  /** Installs a ZIP that has no path or address. The home keeps it, for `sync` to restore from. */
  upload(zip: Upload, options: InstallOptions = {}): Promise<InstallOutcome> {
    return this.#operate(options, (upkeep, context, given) =>
      upkeep.withUpload(this.supervisor.library, zip, (path) =>
        upkeep.install(context, path, given),
      ),
    )
  }

  /** Has `check` see the staged files of every install and update, before consent is asked. `doctor` runs it too. */
  onInstall(check: InstallCheck): Undo {
    return this.supervisor.library.addCheck(check)
  }

  /** Has `describe` add lines to the `details` of every consent request about an add-on that has files. */
  onConsent(describe: ConsentDescriber): Undo {
    return this.supervisor.library.addDescriber(describe)
  }

  /** Lets a sandboxed add-on use a path, host, variable or program, at once and for every tenant. */
  grant(id: string, permission: PermissionKind, value: string): Promise<AddonInfo> {
    const { supervisor } = this
    return supervisor.inTurn(id, () => setPermission(supervisor, id, permission, value, true))
  }

  /** Takes a permission away from a sandboxed add-on, whether it was granted or declared. */
  revoke(id: string, permission: PermissionKind, value: string): Promise<AddonInfo> {
    const { supervisor } = this
    return supervisor.inTurn(id, () => setPermission(supervisor, id, permission, value, false))
  }

  /** Removes an add-on. Its settings, secrets and data are kept, unless they are purged, in every tenant. */
  async uninstall(id: string, options: UninstallOptions = {}): Promise<void> {
    await this.#operate({}, (upkeep, context) => upkeep.uninstall(context, id, options))
  }

  /** Goes back to the version that the last update replaced. It uses no network. */
  rollback(id: string, options: ChangeOptions = {}): Promise<InstallOutcome> {
    return this.#operate(options, (upkeep, context, given) => upkeep.rollback(context, id, given))
  }

  /** Brings one add-on, or all, to the newest version that its source has. */
  async update(id?: string, options: UpdateOptions = {}): Promise<UpdateOutcome[]> {
    return this.#operate(options, (upkeep, context, given) => upkeep.update(context, id, given))
  }

  /** Installs exactly what `addons.lock` lists, and repairs changed files. It enables nothing. */
  async sync(options: SyncOptions = {}): Promise<SyncOutcome[]> {
    return this.#operate(options, (upkeep, context, given) => upkeep.sync(context, given))
  }

  /** The npm packages that one add-on, or each, needs and has. */
  async dependencies(id?: string): Promise<DependencyInfo[]> {
    return this.#operate({}, (upkeep, context) => upkeep.listDependencies(context, id))
  }

  /** Installs the npm packages that one add-on, or each, lacks. */
  async installDependencies(
    id?: string,
    options: DependencyOptions = {},
  ): Promise<DependencyInfo[]> {
    return this.#operate(options, (upkeep, context, given) =>
      upkeep.installDependencies(context, id, given),
    )
  }

  /** Checks everything, and names each fix. It runs no disabled add-on, and uses no network. */
  async doctor(): Promise<Finding[]> {
    const { examine } = await import('./doctor/examine.js')
    return examine(this.supervisor)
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

  /** Runs work on the home, with a signal that also aborts when the host closes. */
  #operate<Options extends { signal?: AbortSignal }, T>(
    options: Options,
    task: (upkeep: Upkeep, context: UpkeepContext, options: Options) => Promise<T>,
  ): Promise<T> {
    return this.#operations.run(options.signal, async (signal) =>
      task(await import('./upkeep/index.js'), this.#context, { ...options, signal }),
    )
  }

  async #close(): Promise<void> {
    // An install that is loading code ends only when the kernel does, so it is awaited after that.
    const cancelled = this.#operations.close()
    this.supervisor.library.journal.stop()
    await this.#tenants.close()
    await this.session.close()
    await cancelled
    await this.supervisor.library.close()
    if (!this.#context.options.storage) await this.#context.storage.close()
  }
}
