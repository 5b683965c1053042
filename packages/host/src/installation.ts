import {
  AddonError,
  type Declaration,
  isAddonError,
  isAddonId,
  isStaticType,
  type MaybePromise,
} from '@addons/core'
import { closed, registrationOf } from '@addons/core/kernel'
import { type Entry, homeEntry } from './addons/entry.js'
import { Installer } from './install/installer.js'
import type { ConsentRequest, InstallOptions, InstallOutcome, UninstallOptions } from './install/types.js'
import { assertMayRun, type EnableOptions, type Lifecycle } from './tenant/lifecycle.js'
import { type AddonInfo, describeAddon } from './tenant/listing.js'
import type { TenantParts } from './tenant/parts.js'
import { encryptNewSecrets, trialRegistration } from './tenant/registration.js'

export type { ConsentRequest, InstallOptions, InstallOutcome, UninstallOptions }

/** Installs and uninstalls, and keeps the running add-ons in step with the home. */
export class Installation {
  readonly #parts: TenantParts
  readonly #lifecycle: Lifecycle
  readonly #installer: Installer

  constructor(parts: TenantParts, lifecycle: Lifecycle) {
    this.#parts = parts
    this.#lifecycle = lifecycle
    this.#installer = new Installer(parts.shelf.inventory)
  }

  async install(source: string, options: InstallOptions): Promise<InstallOutcome> {
    const { shelf, profile } = this.#parts
    let declaration: Declaration | undefined
    const { installed, previous } = await this.#installer.install(source, {
      ...options,
      beforeCommit: async (candidate, earlier) => {
        declaration = await this.#vet(homeEntry(candidate), earlier && homeEntry(earlier), options)
        this.#assertOpen()
      },
    })
    const entry = homeEntry(installed)
    return this.#lifecycle.inTurn(entry.id, async () => {
      if (declaration) {
        shelf.records.setDeclaration(installed, declaration)
        shelf.records.setFailure(installed, undefined)
        await encryptNewSecrets(this.#parts, entry.id, declaration.options)
        await shelf.records.saveIfWorthwhile()
      }
      if (options.enable) await profile.setEnabled(entry.id, true)
      const enabled = this.#lifecycle.isEnabled(entry)
      shelf.put(entry)
      await (enabled
        ? this.#lifecycle.run(entry, { fresh: false })
        : this.#lifecycle.stop(entry.id))
      return { ...describeAddon(this.#parts, entry, enabled), previousVersion: previous?.version }
    })
  }

  async uninstall(id: string, { purge }: UninstallOptions): Promise<void> {
    const { shelf, profile, kernel } = this.#parts
    if (shelf.find(id)?.installed === undefined && shelf.find(id)) {
      throw new AddonError(
        'E_NOT_INSTALLED',
        `${id} is part of the app, and cannot be uninstalled`,
        {
          hint: `Run: addons disable ${id}`,
        },
      )
    }
    // It stops while its files are still there, and holds none of them open when they go.
    await this.#lifecycle.stop(id)
    try {
      await this.#installer.uninstall(id)
    } catch (error) {
      const left =
        isAddonId(id) &&
        (profile.enabled(id) !== undefined || Object.keys(profile.values(id)).length > 0)
      if (!(purge && left && isAddonError(error, 'E_NOT_INSTALLED'))) return this.#resume(id, error)
    }
    shelf.drop(id)
    if (!purge) return this.#switchOff(id)
    await shelf.place.removeData(id)
    await profile.purge(id)
    kernel.names.forget(id)
  }

  /** The last word on a staged version. If it is to run, it must load. Gives what it declares. */
  async #vet(
    entry: Entry,
    earlier: Entry | undefined,
    options: InstallOptions,
  ): Promise<Declaration | undefined> {
    const { shelf, kernel } = this.#parts
    const { id } = entry
    this.#assertOpen()
    if (!shelf.find(id)?.installed) shelf.assertFree(id)
    // A manifest's settings are checked here, with no code run, so that a wrong one is never installed.
    if (entry.manifest) registrationOf(entry.manifest)
    if (isStaticType(entry.type)) return undefined
    // Consent that was given to a theme, or to an add-on that has gone, does not pass to this code.
    const running =
      earlier !== undefined && !isStaticType(earlier.type) && this.#lifecycle.isEnabled(earlier)
    if (!running && !options.enable) {
      await this.#switchOff(id)
      return undefined
    }
    await shelf.kinds.get(entry)
    if (!running) {
      assertMayRun(entry, options)
      const addon = describeAddon(this.#parts, entry, false)
      if (options.consent && !(await options.consent({ action: 'enable', addon }))) {
        throw new AddonError(
          'E_DECLINED',
          `${id} was not installed, because enabling it was declined`,
          { addon: id },
        )
      }
    }
    this.#assertOpen()
    return kernel.probe(trialRegistration(this.#parts, entry))
  }

  /** Staging, consent and loading all take time, in which the host may close. */
  #assertOpen(): void {
    if (this.#parts.kernel.closed) throw closed()
  }

  async #switchOff(id: string): Promise<void> {
    const { profile } = this.#parts
    if (profile.enabled(id)) await profile.setEnabled(id, false)
  }

  async #resume(id: string, error: unknown): Promise<never> {
    const entry = this.#parts.shelf.find(id)
    if (entry && this.#lifecycle.isEnabled(entry))
      await this.#lifecycle.run(entry, { fresh: false }).catch(() => {})
    throw error
  }
}
