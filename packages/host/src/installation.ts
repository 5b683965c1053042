import { AddonError, isAddonError, isAddonId, messageOf } from '@addons/core'
import { type Entry, homeEntry } from './artifacts/entry.js'
import type { Bundle } from './bundle/types.js'
import type { Catalogs } from './catalog/catalogs.js'
import type { Packages } from './dependencies/packages.js'
import { Installer, type PipelineOptions } from './install/installer.js'
import type { InstallResult } from './install/transaction.js'
import type {
  ChangeOptions,
  ConsentRequest,
  InstallOptions,
  InstallOutcome,
  UninstallOptions,
} from './install/types.js'
import { releasingUploads, type Upload, withUpload } from './install/uploads.js'
import { Vetting } from './install/vetting.js'
import type { HostOptions } from './options.js'
import type { Installed } from './registry/installed.js'
import type { Source } from './sources/source.js'
import type { Grant } from './state/profile-records.js'
import { type AddonInfo, describeAddon } from './supervisor/listing.js'
import { applyRevocations } from './supervisor/revocations.js'
import type { Lifecycle } from './tenant/lifecycle.js'
import type { TenantParts } from './tenant/parts.js'
import { encryptNewSecrets } from './tenant/registration.js'
import type { Tenancy } from './upkeep/purge.js'

export type { ConsentRequest, InstallOptions, InstallOutcome, UninstallOptions }

/** Installs and uninstalls, and keeps the running add-ons in step with the home. */
export class Installation {
  readonly #parts: TenantParts
  readonly #lifecycle: Lifecycle
  readonly #tenancy: Tenancy
  readonly #installer: Installer

  constructor(
    parts: TenantParts,
    lifecycle: Lifecycle,
    tenancy: Tenancy,
    options: HostOptions,
    catalogs: Catalogs,
  ) {
    this.#parts = parts
    this.#lifecycle = lifecycle
    this.#tenancy = tenancy
    this.#installer = new Installer(parts.library.inventory, options, catalogs)
  }

  /** Installs or updates one add-on, or all the members of a bundle. */
  async install(source: string | Source, options: InstallOptions = {}): Promise<InstallOutcome> {
    return releasingUploads(this.#parts.library, () =>
      this.#change(options, (hooks) => this.#installer.install(source, hooks)),
    )
  }

  upload(zip: Upload, options: InstallOptions): Promise<InstallOutcome> {
    return withUpload(this.#parts.library, zip, (path) => this.install(path, options))
  }

  /** Swaps an add-on with the version that it replaced, so that a second rollback goes forward. */
  async rollback(id: string, options: ChangeOptions = {}): Promise<InstallOutcome> {
    this.#assertInHome(id, 'rolled back')
    const current = await this.#installer.get(id)
    // The operator has already agreed to the kept version's source.
    return this.#change({ ...options, force: true }, (hooks) =>
      this.#installer.rollback(current, hooks),
    )
  }

  /** Records that an add-on uses these installed packages, and runs it with them if it is enabled. */
  async setPackages(id: string, packages: Packages | undefined): Promise<AddonInfo> {
    const installed = await this.#installer.setPackages(id, packages, {
      onStaleLock: this.#warnOfLock,
    })
    return this.#lifecycle.inTurn(id, () => this.#follow(homeEntry(installed)))
  }

  async uninstall(id: string, { purge }: UninstallOptions): Promise<void> {
    const { library, profile } = this.#parts
    this.#assertInHome(id, 'uninstalled')
    // It stops while its files are still there, and holds none of them open when they go.
    await this.#lifecycle.stop(id)
    let absence: unknown
    try {
      await releasingUploads(library, () =>
        this.#installer.uninstall(id, { onStaleLock: this.#warnOfLock }),
      )
    } catch (error) {
      if (!(purge && isAddonId(id) && isAddonError(error, 'E_NOT_INSTALLED')))
        return this.#resume(id, error)
      absence = error
    }
    library.drop(id)
    await applyRevocations(this.#parts, this.#parts.store)
    if (!purge) return profile.enabled(id) ? profile.setEnabled(id, false) : undefined
    const found = await (await import('./upkeep/purge.js')).purge(this.#parts, this.#tenancy, id)
    if (absence && !found) throw absence
  }

  async #change(
    options: InstallOptions,
    commit: (hooks: PipelineOptions) => Promise<InstallResult[]>,
  ): Promise<InstallOutcome> {
    const vetting = new Vetting(this.#parts, this.#lifecycle, options)
    const wasEnabled = new Map<string, boolean>()
    const hadGrant = new Map<string, Grant>()
    const results = await commit({
      ...options,
      onStaleLock: this.#warnOfLock,
      onBundle: (bundle) => vetting.admit(bundle),
      review: async (proposals) => {
        await applyRevocations(this.#parts, this.#parts.store)
        for (const { previous } of proposals) {
          if (!previous) continue
          wasEnabled.set(previous.id, this.#lifecycle.isChosen(homeEntry(previous)))
          hadGrant.set(previous.id, this.#parts.profile.grant(previous.id))
        }
        await vetting.review(proposals)
      },
      beforeCommit: (candidate, previous) => vetting.trial(candidate, previous),
    })
    await applyRevocations(this.#parts, this.#parts.store)

    const outcomes: InstallOutcome[] = []
    const failures: { error: unknown; id: string }[] = []
    const attempt = async (id: string, work: () => Promise<InstallOutcome>): Promise<void> => {
      await this.#lifecycle.inTurn(id, work).then(
        (outcome) => outcomes.push(outcome),
        (error) => failures.push({ error, id }),
      )
    }
    for (const result of results)
      await attempt(result.installed.id, () => this.#adopt(result, vetting))
    for (const entry of vetting.builtins)
      await attempt(entry.id, () => this.#adoptBuiltin(entry, vetting))
    const lostVersion = failures.some(({ id }) =>
      results.some(({ installed, kept }) => kept && installed.id === id),
    )
    if (lostVersion && !this.#parts.kernel.closed) {
      for (const [id, grant] of hadGrant) await this.#parts.profile.setGrant(id, grant)
      await this.#takeBack(results, wasEnabled)
    }
    if (failures[0]) throw failures[0].error
    return vetting.bundle
      ? describeBundle(vetting.bundle, outcomes)
      : (outcomes[0] as InstallOutcome)
  }

  /** Brings the profile and the running add-on into line with a committed version. */
  async #adopt(
    { installed, previous, kept }: InstallResult,
    vetting: Vetting,
  ): Promise<InstallOutcome> {
    const { library, profile, kernel } = this.#parts
    const entry = homeEntry(installed)
    const declaration = vetting.declarations.get(entry.id)
    if (declaration) {
      library.records.setDeclaration(installed, declaration)
      library.records.setFailure(installed, undefined)
      await library.records.saveIfWorthwhile()
    }
    await encryptNewSecrets(this.#parts, entry, declaration)
    await profile.write(entry.id, vetting.defaults(entry))
    const grant = vetting.grants.get(entry.id)
    if (vetting.enables(entry.id)) await profile.setEnabled(entry.id, true, grant)
    else if (grant) await profile.setGrant(entry.id, grant)
    await this.#follow(entry)
    // One that would wait for its first use starts now, while a failure can still undo the update.
    const slot = kernel.slots.get(entry.id)
    if (kept && kernel.started && slot?.usable) await slot.activate()
    const outcome = describeAddon(this.#parts, entry, this.#lifecycle.isEnabled(entry))
    return { ...outcome, previousVersion: previous?.version }
  }

  async #adoptBuiltin(entry: Entry, vetting: Vetting): Promise<InstallOutcome> {
    const { profile, kernel } = this.#parts
    const defaults = vetting.defaults(entry)
    await profile.write(entry.id, defaults)
    if (defaults.length > 0) await kernel.configuration.apply(entry.id)
    if (vetting.enables(entry.id)) await this.#lifecycle.enable([entry.id])
    return describeAddon(this.#parts, entry, this.#lifecycle.isEnabled(entry))
  }

  async #follow(entry: Entry): Promise<AddonInfo> {
    const enabled = this.#lifecycle.isEnabled(entry)
    this.#parts.library.put(entry)
    await (enabled ? this.#lifecycle.run(entry, { fresh: false }) : this.#lifecycle.stop(entry.id))
    return describeAddon(this.#parts, entry, enabled)
  }

  /** Undoes a commit whose new version did not start: a working version is never lost. */
  async #takeBack(
    results: readonly InstallResult[],
    wasEnabled: Map<string, boolean>,
  ): Promise<void> {
    for (const { installed, previous, kept } of results) {
      const { id } = installed
      const undo = async (): Promise<void> => {
        if (!previous) await this.uninstall(id, {})
        else if (kept) await this.#restore(installed, wasEnabled.get(id) === true)
      }
      await this.#lifecycle.inTurn(id, undo).catch((error) => {
        this.#parts.kernel.reporter.log(
          'error',
          `It could not be rolled back: ${messageOf(error)}`,
          id,
        )
      })
    }
  }

  async #restore(failed: Installed, enabled: boolean): Promise<void> {
    for (const { installed } of await this.#installer.rollback(failed, {
      onStaleLock: this.#warnOfLock,
    })) {
      const entry = homeEntry(installed)
      if (this.#lifecycle.isChosen(entry) !== enabled)
        await this.#parts.profile.setEnabled(entry.id, enabled)
      await this.#follow(entry)
      this.#parts.kernel.reporter.log(
        'warn',
        `${failed.version} did not start, so ${entry.version} is back`,
        entry.id,
      )
    }
  }

  #assertInHome(id: string, what: string): void {
    const entry = this.#parts.library.find(id)
    if (!entry || entry.installed) return
    throw new AddonError('E_NOT_INSTALLED', `${id} is part of the app, and cannot be ${what}`, {
      hint: `Run: addons disable ${id}`,
    })
  }

  readonly #warnOfLock = (error: unknown): void => {
    this.#parts.kernel.reporter.log(
      'warn',
      `addons.lock does not show this change yet: ${messageOf(error)}`,
    )
  }

  async #resume(id: string, error: unknown): Promise<never> {
    const entry = this.#parts.library.find(id)
    if (entry && this.#lifecycle.isEnabled(entry))
      await this.#lifecycle.run(entry, { fresh: false }).catch(() => {})
    throw error
  }
}

function describeBundle(
  { id, name, description }: Bundle,
  members: InstallOutcome[],
): InstallOutcome {
  const enabled = members.some((member) => member.enabled)
  const state = enabled ? 'ready' : 'disabled'
  return {
    id,
    type: 'bundle',
    version: '',
    name,
    description,
    origin: 'installed',
    source: null,
    pin: null,
    trusted: false,
    official: false,
    sandboxed: false,
    enabled,
    state,
    error: null,
    members,
  }
}
