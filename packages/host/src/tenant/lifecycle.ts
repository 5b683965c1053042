import { AddonError, isStaticType } from '@addons/core'
import { closed } from '@addons/core/kernel'
import type { Entry } from '../addons/entry.js'
import { Queues } from '../storage/queues.js'
import type { TenantParts } from './parts.js'
import { registrationFor } from './registration.js'

/** How to enable an add-on. */
export interface EnableOptions {
  /** Run an add-on that declares `permissions` with the host's full rights, as there is no sandbox. */
  trust?: boolean
}

/** Turns one tenant's add-ons on and off. Changes to one add-on happen one after another. */
export class Lifecycle {
  readonly #parts: TenantParts
  readonly #queues = new Queues()

  constructor(parts: TenantParts) {
    this.#parts = parts
  }

  isEnabled(entry: Entry): boolean {
    const byDefault = entry.installed ? isStaticType(entry.type) : entry.enabledByDefault
    return this.#parts.profile.enabled(entry.id) ?? byDefault
  }

  /** Hands the kernel the add-ons that are enabled. None of their code runs. */
  async restore(): Promise<void> {
    const { shelf, kernel } = this.#parts
    const enabled = shelf.all.filter((entry) => this.isEnabled(entry))
    for (const entry of enabled) shelf.translations.setPack(entry.id, entry)
    const withCode = enabled.filter((entry) => !isStaticType(entry.type))
    await kernel.restore(withCode.map((entry) => registrationFor(this.#parts, entry)))
  }

  /** Runs a change to one add-on, after those that came before it. */
  inTurn<T>(id: string, change: () => Promise<T>): Promise<T> {
    return this.#queues.run(id, () =>
      this.#parts.kernel.closed ? Promise.reject(closed()) : change(),
    )
  }

  async enable(id: string, options: EnableOptions = {}): Promise<void> {
    const { shelf, kernel, profile } = this.#parts
    const entry = await shelf.reread(id)
    const running = kernel.slots.get(id)
    const unchanged = entry.installed?.fingerprint === shelf.find(id)?.installed?.fingerprint
    if (running?.declaration && running.phase !== 'failed' && unchanged) return
    if (!this.isEnabled(entry)) assertMayRun(entry, options)
    await this.run(entry, { fresh: true, commit: () => profile.setEnabled(id, true) })
  }

  async disable(id: string): Promise<void> {
    const { shelf, profile } = this.#parts
    await profile.setEnabled(shelf.get(id).id, false)
    await this.stop(id)
  }

  async reload(id: string): Promise<void> {
    const { shelf } = this.#parts
    const entry = await shelf.reread(id)
    if (this.isEnabled(entry)) await this.run(entry, { fresh: true })
    else shelf.put(entry)
  }

  /**
   * Puts an add-on to work, in the place of any earlier version, which runs on if this one cannot
   * load. `fresh` loads it even if its declaration is recorded; `commit` runs once it has loaded.
   */
  async run(
    entry: Entry,
    { fresh, commit }: { fresh: boolean; commit?: () => Promise<void> },
  ): Promise<void> {
    const { shelf, kernel } = this.#parts
    if (entry.problem) throw entry.problem
    const registration = isStaticType(entry.type) ? undefined : registrationFor(this.#parts, entry)
    // A ready-made object cannot be loaded a second time while it runs.
    if (registration?.exclusive && kernel.slots.get(entry.id)) return kernel.renew(entry.id)
    const slot =
      registration &&
      (await kernel.load(fresh ? { ...registration, declaration: undefined } : registration))
    try {
      await commit?.()
    } catch (error) {
      await slot?.stop('disable')
      throw error
    }
    if (fresh && entry.installed) shelf.records.setFailure(entry.installed, undefined)
    shelf.put(entry)
    shelf.translations.setPack(entry.id, entry)
    await (slot ? kernel.add(slot) : kernel.remove(entry.id))
  }

  /** Unloads an add-on, and stores nothing. */
  async stop(id: string): Promise<void> {
    this.#parts.shelf.translations.setPack(id, undefined)
    await this.#parts.kernel.remove(id)
  }

  /** Resolves when the changes under way have ended. */
  settled(): Promise<void> {
    return this.#queues.drain()
  }
}

/** An add-on that asks for a sandbox is not run without one, unless the operator says so. */
export function assertMayRun({ id, manifest, installed }: Entry, { trust }: EnableOptions): void {
  if (!installed || !manifest?.permissions || trust) return
  throw new AddonError(
    'E_NO_SANDBOX',
    `${id} declares permissions, and there is no sandbox to enforce them`,
    {
      hint: `To run it with this program's full rights: addons enable ${id} --trust`,
      addon: id,
    },
  )
}
