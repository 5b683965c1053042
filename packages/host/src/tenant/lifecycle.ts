import { AddonError, isStaticType, type MaybePromise } from '@addons/core'
import { closed, registrationOf } from '@addons/core/kernel'
import { type Entry, filesOf } from '../addons/entry.js'
import type { ConsentRequest } from '../install/types.js'
import { Queues } from '../storage/queues.js'
import { describeAddon } from './listing.js'
import type { TenantParts } from './parts.js'
import { registrationFor } from './registration.js'

/** How to enable an add-on. */
export interface EnableOptions {
  /** Run an add-on that declares `permissions` with the host's full rights, as there is no sandbox. */
  trust?: boolean
  /** Asked once every check has passed, before any code runs. Without it, the call is the consent. */
  consent?(request: Pick<ConsentRequest, 'action' | 'addon'>): MaybePromise<boolean>
  signal?: AbortSignal
}

/** Turns one tenant's add-ons on and off. Changes to one add-on happen one after another. */
export class Lifecycle {
  readonly #parts: TenantParts
  readonly #queues = new Queues()

  constructor(parts: TenantParts) {
    this.#parts = parts
  }

  /** Whether it is switched on, and policy lets it run. */
  isEnabled(entry: Entry): boolean {
    return this.isChosen(entry) && !this.#parts.gate.refusal(entry.id)
  }

  /** Whether it is switched on, whatever policy says. */
  isChosen(entry: Entry): boolean {
    const byDefault = entry.installed ? isStaticType(entry.type) : entry.enabledByDefault
    return this.#parts.profile.enabled(entry.id) ?? byDefault
  }

  /** Hands the kernel the add-ons that are enabled. None of their code runs. */
  async restore(entries: readonly Entry[] = this.#parts.shelf.all): Promise<void> {
    const { shelf, kernel } = this.#parts
    const enabled = entries.filter((entry) => this.isEnabled(entry))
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

  /** Runs a change to several add-ons. Their turns are taken in one order, so that two cannot deadlock. */
  inTurns<T>(ids: readonly string[], change: () => Promise<T>): Promise<T> {
    const nested = ids.toSorted().reduce((inner, id) => () => this.inTurn(id, inner), change)
    return nested()
  }

  async enable(ids: readonly string[], options: EnableOptions = {}): Promise<void> {
    const { shelf, profile } = this.#parts
    const entries: Entry[] = []
    for (const id of ids) {
      const entry = await shelf.reread(id)
      if (this.#isCurrent(entry)) continue
      await this.assertMayEnable(entry, options)
      entries.push(entry)
    }
    for (const entry of entries) await this.#askConsent(entry, options)
    for (const entry of entries) {
      options.signal?.throwIfAborted()
      await this.run(entry, { fresh: true, commit: () => profile.setEnabled(entry.id, true) })
    }
  }

  /** Every check that needs none of the add-on's code. */
  async assertMayEnable(entry: Entry, options: EnableOptions): Promise<void> {
    const { shelf, gate } = this.#parts
    gate.assertAllows(entry.id)
    if (entry.problem) throw entry.problem
    if (entry.manifest) registrationOf(entry.manifest)
    if (!isStaticType(entry.type)) await shelf.kinds.get(entry)
    if (!this.isEnabled(entry)) assertMayRun(entry, options)
  }

  /** Makes a change that may alter the policy, then stops what it blocks and restores what it frees. */
  async followPolicy(change: () => Promise<void>): Promise<void> {
    const { shelf, kernel, gate } = this.#parts
    const blocked = (): string[] => shelf.all.map(({ id }) => id).filter((id) => gate.refusal(id))
    const before = new Set(blocked())
    await change()
    const after = new Set(blocked())
    const barred = [...after].filter((id) => !before.has(id))
    // One that has not started must not be started just to hear that it, or another, is disabled.
    const idle = barred.map((id) => kernel.slots.get(id)).filter((slot) => slot?.phase !== 'active')
    await Promise.all(idle.map((slot) => slot?.stop('disable')))
    for (const id of barred) await this.stop(id)
    for (const id of [...before].filter((id) => !after.has(id))) {
      await this.inTurn(id, async () => {
        const entry = shelf.find(id)
        if (!entry || kernel.slots.get(id)) return
        await this.restore([entry])
        await kernel.renew(id)
      })
    }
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
    const { shelf, kernel, gate } = this.#parts
    gate.assertAllows(entry.id)
    if (entry.problem) throw entry.problem
    const registration = isStaticType(entry.type) ? undefined : registrationFor(this.#parts, entry)
    // A ready-made object cannot be loaded a second time while it runs.
    if (registration?.exclusive && kernel.slots.get(entry.id)) return kernel.renew(entry.id)
    const slot =
      registration &&
      (await kernel.load(fresh ? { ...registration, declaration: undefined } : registration))
    try {
      // The policy may have changed while it loaded.
      gate.assertAllows(entry.id)
      await commit?.()
    } catch (error) {
      await slot?.stop('disable')
      throw error
    }
    const files = filesOf(entry)
    if (fresh && files) shelf.records.setFailure(files, undefined)
    shelf.put(entry)
    shelf.translations.setPack(entry.id, entry)
    await (slot ? kernel.add(slot) : kernel.remove(entry.id))
    if (gate.refusal(entry.id)) await this.stop(entry.id)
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

  /** Whether it is enabled already, with the files that it has now. */
  #isCurrent(entry: Entry): boolean {
    const { shelf, kernel } = this.#parts
    const running = kernel.slots.get(entry.id)
    if (!running?.declaration || running.phase === 'failed') return false
    return filesOf(entry)?.fingerprint === filesOf(shelf.find(entry.id) ?? entry)?.fingerprint
  }

  async #askConsent(entry: Entry, { consent }: EnableOptions): Promise<void> {
    if (!consent || this.isEnabled(entry) || isStaticType(entry.type)) return
    if (await consent({ action: 'enable', addon: describeAddon(this.#parts, entry, false) })) return
    throw new AddonError('E_DECLINED', `Enabling ${entry.id} was declined`, {
      hint: 'Nothing was changed.',
      addon: entry.id,
    })
  }
}

/** An add-on that asks for a sandbox is not run without one, unless the operator says so. */
export function assertMayRun(entry: Entry, { trust }: Pick<EnableOptions, 'trust'>): void {
  const { id, manifest } = entry
  if (!filesOf(entry) || !manifest?.permissions || trust) return
  throw new AddonError(
    'E_NO_SANDBOX',
    `${id} declares permissions, and there is no sandbox to enforce them`,
    {
      hint: `To run it with this program's full rights: addons enable ${id} --trust`,
      addon: id,
    },
  )
}
