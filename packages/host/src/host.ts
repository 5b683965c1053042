import { type AddonSource, Lifetime, messageOf } from '@addons/core'
import { closed } from '@addons/core/kernel'
import type { AddOptions } from './addons/added.js'
import type {
  Installation,
  InstallOptions,
  InstallOutcome,
  UninstallOptions,
} from './installation.js'
import type { HostOptions } from './options.js'
import { OPERATOR, type Storage } from './storage/storage.js'
import { type AddonInfo, describeAddon } from './tenant/listing.js'
import type { TenantParts } from './tenant/parts.js'
import { Tenant } from './tenant/tenant.js'

/** An app's add-on system. `createHost` makes one. */
export class Host extends Tenant {
  readonly #options: HostOptions
  readonly #storage: Storage
  readonly #features: Lifetime
  #added = 0
  #closing: Promise<void> | undefined

  /** @internal */
  static async open(parts: TenantParts, storage: Storage, options: HostOptions): Promise<Host> {
    const host = new Host(parts, storage, options)
    try {
      await host.lifecycle.restore()
      for (const feature of options.features ?? []) {
        const undo = await feature(host)
        if (typeof undo === 'function') host.#features.add(undo)
      }
      if (options.start !== false) await parts.kernel.start()
      await parts.shelf.records.save()
      return host
    } catch (error) {
      await host.close()
      throw error
    }
  }

  private constructor(parts: TenantParts, storage: Storage, options: HostOptions) {
    super(parts, storage.tenant(OPERATOR), options.approve)
    this.#options = options
    this.#storage = storage
    this.#features = new Lifetime((error) => {
      parts.kernel.reporter.log('error', `A feature failed to stop: ${messageOf(error)}`)
    })
  }

  /** Runs an add-on that is part of the app. It loads no compiler, and writes no file. */
  async add(source: AddonSource, options: AddOptions = {}): Promise<AddonInfo> {
    const index = this.#added++
    const { addedEntry } = await import('./addons/added.js')
    const entry = await addedEntry(source, options, this.#options, index)
    const { shelf } = this.parts
    return this.lifecycle.inTurn(entry.id, async () => {
      shelf.assertFree(entry.id)
      const enabled = this.lifecycle.isEnabled(entry)
      if (enabled) await this.lifecycle.run(entry, { fresh: true })
      else shelf.put(entry)
      return describeAddon(this.parts, entry, enabled)
    })
  }

  /** Installs or updates the add-on in a folder. If anything fails, the version that was there stays. */
  async install(source: string, options: InstallOptions = {}): Promise<InstallOutcome> {
    return (await this.#installation()).install(source, options)
  }

  /** Removes an add-on. Its settings, secrets and data are kept, unless they are purged. */
  async uninstall(id: string, options: UninstallOptions = {}): Promise<void> {
    const installation = await this.#installation()
    await this.lifecycle.inTurn(id, () => installation.uninstall(id, options))
  }

  /** Stops every feature and add-on, newest first, and releases all that the host holds. */
  close(): Promise<void> {
    this.#closing ??= this.#close()
    return this.#closing
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close()
  }

  async #installation(): Promise<Installation> {
    const { Installation } = await import('./installation.js')
    if (this.#closing) throw closed()
    return new Installation(this.parts, this.lifecycle)
  }

  async #close(): Promise<void> {
    await this.#features.end()
    await this.parts.kernel.close()
    await this.lifecycle.settled()
    await this.parts.shelf.close()
    if (!this.#options.storage) await this.#storage.close()
  }
}
