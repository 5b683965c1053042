import { isAddonError, isStaticType, Queues } from '@addons/core'
import { closed, type Slot } from '@addons/core/kernel'
import { type Entry, filesOf } from '../artifacts/entry.js'
import { assertGranted, narrowed } from '../backends/grants.js'
import { generationOf } from '../registry/view.js'
import type { Grant } from '../state/profile-records.js'
import {
  askToEnable,
  assertMayEnable,
  type EnableOptions,
  newGrant,
} from '../supervisor/admission.js'
import { applyRevocations } from '../supervisor/revocations.js'
import { Fallbacks } from './fallbacks.js'
import type { TenantParts } from './parts.js'
import { registrationFor } from './registration.js'

interface RunOptions {
  /** Load it even if its declaration is recorded. */
  fresh: boolean
  /** Go back to the earlier version if this one does not start. */
  keepGood?: boolean
}

/** An add-on that is ready to be put to work. One with no code has no slot. */
interface Loaded {
  entry: Entry
  slot: Slot | undefined
  /** The rights that it runs with, for as long as they are not stored. */
  grant: Grant | undefined
}

/** Turns one tenant's add-ons on and off. Changes to one add-on happen one after another. */
export class Lifecycle {
  /** Hears that an add-on was started, replaced or stopped. The change waits for it. */
  onPublish: ((id: string) => Promise<void>) | undefined
  protected readonly parts: TenantParts
  protected readonly fallbacks: Fallbacks
  readonly #queues = new Queues()
  /** The generation of each running add-on's id when it was put to work. */
  readonly #generations = new Map<string, number>()

  constructor(parts: TenantParts) {
    this.parts = parts
    this.fallbacks = new Fallbacks(parts.kernel)
  }

  /** The add-ons that this tenant can have. */
  get entries(): Entry[] {
    return this.parts.library.all
  }

  /** Whether it is switched on, and policy lets it run. */
  isEnabled(entry: Entry): boolean {
    return this.isChosen(entry) && !this.parts.gate.refusal(entry.id)
  }

  /** Whether it is switched on, whatever policy says. */
  isChosen(entry: Entry): boolean {
    const byDefault = entry.installed ? isStaticType(entry.type) : entry.enabledByDefault
    return this.parts.profile.enabled(entry.id) ?? byDefault
  }

  /** Hands the kernel the add-ons that are enabled. None of their code runs. */
  async restore(entries: readonly Entry[] = this.entries): Promise<void> {
    const { kernel } = this.parts
    const enabled = entries.filter((entry) => this.isEnabled(entry))
    for (const entry of enabled) this.#note(entry)
    const withCode = enabled.filter((entry) => !isStaticType(entry.type))
    await kernel.restore(withCode.map((entry) => registrationFor(this.parts, entry)))
  }

  /** Runs a change to one add-on, after those that came before it. */
  inTurn<T>(id: string, change: () => Promise<T>): Promise<T> {
    return this.#queues.run(id, () =>
      this.parts.kernel.closed ? Promise.reject(closed()) : change(),
    )
  }

  /** Runs a change to several add-ons. Their turns are taken in one order, so that two cannot deadlock. */
  inTurns<T>(ids: readonly string[], change: () => Promise<T>): Promise<T> {
    const nested = ids.toSorted().reduce((inner, id) => () => this.inTurn(id, inner), change)
    return this.parts.kernel.watchers.during(ids.length, nested)
  }

  async enable(ids: readonly string[], options: EnableOptions = {}): Promise<void> {
    const grants = new Map<Entry, Grant | undefined>()
    for (const id of ids) {
      const entry = await this.reread(id)
      const grant = await newGrant(this.parts, entry, this.isEnabled(entry), options)
      if (!grant && this.#isCurrent(entry)) continue
      await assertMayEnable(this.parts, entry)
      grants.set(entry, grant)
    }
    for (const [entry, grant] of grants)
      if (grant || !this.isEnabled(entry)) await askToEnable(this.parts, entry, grant, options)
    const loaded: Loaded[] = []
    try {
      for (const [entry, grant] of grants) {
        options.signal?.throwIfAborted()
        const one = await this.#load(entry, true, grant)
        if (one) loaded.push(one)
      }
    } finally {
      await this.#switchOn(loaded)
    }
  }

  /** Puts an enabled add-on back that the policy no longer blocks. */
  async resume(id: string): Promise<void> {
    const { kernel } = this.parts
    const entry = this.entries.find((known) => known.id === id)
    if (!entry || kernel.slots.get(id)) return
    await this.restore([entry])
    await kernel.renew(id)
    await this.publish(id)
  }

  /** Brings an add-on into line with the stored choices and, with `newFiles`, with the home. */
  async align(id: string, newFiles = false): Promise<void> {
    const { library } = this.parts
    const known = library.find(id)
    let entry = known
    const isStarting = known && this.isEnabled(known) && !this.parts.running.has(id)
    if (!known || (known.installed && (newFiles || isStarting))) {
      entry = await library.reread(id).catch((error) => {
        if (!isAddonError(error, 'E_NOT_INSTALLED')) throw error
        return undefined
      })
    }
    const enabled = entry !== undefined && this.isEnabled(entry)
    const current = this.parts.running.get(id)
    const revoked = current?.installed && this.#generations.get(id) !== this.#generationOf(id)
    if (revoked) await this.stop(id)
    else if (enabled && current && entry && sameFiles(current, entry)) return library.put(entry)
    if (entry && !(enabled && this.parts.running.has(id))) library.put(entry)
    await this.alignWith(id, enabled ? entry : undefined)
  }

  async disable(ids: readonly string[]): Promise<void> {
    const { library, profile } = this.parts
    await profile.setAllEnabled(
      ids.map((id) => library.get(id)),
      false,
    )
    for (const id of ids) await this.stop(id)
  }

  async reload(id: string): Promise<void> {
    const { library, profile } = this.parts
    const entry = await this.reread(id)
    if (this.isEnabled(entry)) {
      assertGranted(entry, profile.grant(id))
      await this.run(entry, { fresh: true, keepGood: true })
      return profile.setGrant(id, narrowed(entry, profile.grant(id)))
    }
    library.put(entry)
    await this.alignWith(id, undefined)
  }

  /** Puts an add-on to work, in the place of any earlier version, which runs on if this one cannot load. */
  async run(entry: Entry, options: RunOptions): Promise<void> {
    const loaded = await this.#load(entry, options.fresh)
    if (loaded) await this.#putToWork(loaded, options)
  }

  /** Unloads an add-on, and stores nothing. */
  async stop(id: string): Promise<void> {
    const { kernel, running } = this.parts
    running.delete(id)
    this.#generations.delete(id)
    this.setPack(id, undefined)
    await Promise.all([kernel.remove(id), this.publish(id)])
    await this.fallbacks.forget(id)
  }

  /** Resolves when the changes under way have ended, and lets go of the code that it kept. */
  async close(): Promise<void> {
    await this.#queues.drain()
    await this.fallbacks.close()
  }

  /** Runs this version of an add-on, or none, unless it does already. */
  protected async alignWith(id: string, entry: Entry | undefined): Promise<void> {
    const current = this.parts.running.get(id)
    if (entry === current) return
    if (!entry) return this.stop(id)
    if (current || !entry.problem) return this.run(entry, { fresh: false, keepGood: true })
    await this.restore([entry])
    await this.publish(id)
  }

  /** An add-on as it is now. Consent that an uninstall has ended is withdrawn first. */
  protected async reread(id: string): Promise<Entry> {
    await applyRevocations(this.parts, this.parts.store)
    return this.parts.library.reread(id)
  }

  protected shelve(entry: Entry, loaded: boolean): void {
    const { library } = this.parts
    const files = filesOf(entry)
    if (loaded && files) library.records.setFailure(files, undefined)
    library.put(entry)
  }

  protected setPack(id: string, entry: Entry | undefined): void {
    this.parts.library.translations.setPack(id, entry)
  }

  protected async publish(id: string): Promise<void> {
    const { library, running } = this.parts
    const entry = running.get(id)
    const files = entry && filesOf(entry)
    for (const kept of [library.code, library.lastGood])
      if (!files || !kept.find(files)) await kept.retire(id)
    await this.onPublish?.(id)
  }

  /** Gives nothing for a ready-made object that runs, which cannot be loaded again and is renewed. */
  async #load(entry: Entry, fresh: boolean, grant?: Grant): Promise<Loaded | undefined> {
    const { kernel, gate } = this.parts
    gate.assertAllows(entry.id)
    if (entry.problem) throw entry.problem
    const loaded: Loaded = { entry, slot: undefined, grant }
    if (isStaticType(entry.type)) return loaded
    const registration = registrationFor(this.parts, entry, () => loaded.grant)
    if (registration.exclusive && kernel.slots.get(entry.id)) {
      await kernel.renew(entry.id)
      return undefined
    }
    loaded.slot = await kernel.load(
      fresh ? { ...registration, declaration: undefined } : registration,
    )
    return loaded
  }

  /** Stores the choices in one write, and the names in another. One that fails holds up no other. */
  async #switchOn(all: readonly Loaded[]): Promise<void> {
    const { profile, gate } = this.parts
    const failures: unknown[] = all.flatMap(({ entry }) => gate.refusal(entry.id) ?? [])
    const allowed = new Set(all.filter(({ entry }) => !gate.refusal(entry.id)))
    const choices = [...allowed].map(({ entry, grant }) => ({ id: entry.id, grant }))
    await profile.setAllEnabled(choices, true).catch((error) => {
      failures.push(error)
      allowed.clear()
    })
    for (const loaded of all) {
      if (allowed.has(loaded)) loaded.grant = undefined
      else await loaded.slot?.stop('disable')
    }
    await Promise.all([...allowed].map(({ slot }) => slot?.name()))
    for (const loaded of allowed)
      await this.#putToWork(loaded, { fresh: true }).catch((error) => failures.push(error))
    if (failures.length > 0) throw failures[0]
  }

  async #putToWork({ entry, slot }: Loaded, { fresh, keepGood }: RunOptions): Promise<void> {
    const { kernel, gate, running } = this.parts
    // The policy may have changed while it loaded.
    const refusal = gate.refusal(entry.id)
    if (refusal) {
      await slot?.stop('disable')
      throw refusal
    }
    const previous = running.get(entry.id)
    this.shelve(entry, fresh)
    this.#note(entry)
    const goBack = (): void => {
      if (!previous) return
      this.shelve(previous, false)
      this.#note(previous)
    }
    try {
      if (!slot) await kernel.remove(entry.id)
      else if (keepGood) await this.fallbacks.replace(slot, goBack)
      else await kernel.add(slot).finally(() => this.fallbacks.forget(entry.id))
    } finally {
      if (gate.refusal(entry.id)) await this.stop(entry.id)
      else await this.publish(entry.id)
    }
  }

  #note(entry: Entry): void {
    this.parts.running.set(entry.id, entry)
    this.#generations.set(entry.id, this.#generationOf(entry.id))
    this.setPack(entry.id, entry)
  }

  #generationOf(id: string): number {
    return generationOf(this.parts.library.registry.applied, id)
  }

  /** Whether it is enabled already, with the files that it has now. */
  #isCurrent(entry: Entry): boolean {
    const { kernel, running } = this.parts
    const slot = kernel.slots.get(entry.id)
    if (!slot?.declaration || slot.phase === 'failed' || !this.isChosen(entry)) return false
    return sameFiles(running.get(entry.id) ?? entry, entry)
  }
}

function sameFiles(one: Entry, other: Entry): boolean {
  const [a, b] = [filesOf(one), filesOf(other)]
  return (
    a?.fingerprint === b?.fingerprint &&
    a?.dir === b?.dir &&
    one.problem?.code === other.problem?.code
  )
}
