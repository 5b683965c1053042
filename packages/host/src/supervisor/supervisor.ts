import { AddonError, guardedBy, isAddonError, messageOf, Queues } from '@addons/core/internal'
import {
  closed,
  Kernel,
  type KernelOptions,
  type LogRecord,
  type Slot,
} from '@addons/core/internal/kernel'
import { domainOf } from '@addons/core/internal/locale'
import { type Entry, filesOf, sameFiles } from '../artifacts/entry.js'
import type { Library } from '../artifacts/library.js'
import { attemptAll } from '../attempt-all.js'
import { assertGranted, narrowed, rebased, withEarlierRights } from '../backends/grants.js'
import type { Profile } from '../state/profile.js'
import type { Grant } from '../state/profile-records.js'
import type { Store } from '../storage/storage.js'
import { admit, askConsent, type EnableOptions, requestToRun } from './admission.js'
import { Approvals } from './approvals.js'
import { withInheritedNames } from './command-names.js'
import { withImplications } from './disclosure.js'
import { Policies, type Policy } from './policy.js'
import { registrationFor } from './registration.js'
import { applyRevocations } from './revocations.js'

/** How the app has each tenant's kernel set up. */
export interface KernelSetup
  extends Pick<KernelOptions, 'env' | 'defaults' | 'timeouts' | 'intercept' | 'approve'> {
  log?(record: LogRecord & { tenant?: string }): void
}

/** Whose add-ons a supervisor runs. */
interface SupervisorOptions extends KernelSetup {
  name: string
  store: Store
  profile: Profile
  library: Library
  /** Absent for the operator itself. */
  operator?: Supervisor
  /** What a named tenant's settings may not do. */
  limits?: KernelOptions['limits']
  /** The app's, which a named tenant meets through the operator. */
  policy?: Policy
}

/** A version that is to run, with the rights that it gets for as long as they are not stored. */
export interface Candidate {
  entry: Entry
  grant?: Grant
}

type Loaded = Candidate & { slot: Slot }

/**
 * Brings one tenant's slots to the wanted state: the version that it is offered, if that is switched
 * on and policy allows it. The operator is offered all that the library has, and a named tenant what
 * the operator runs. Changes to one add-on happen one after another, each `inTurn`.
 */
export class Supervisor {
  readonly name: string
  readonly store: Store
  readonly profile: Profile
  readonly library: Library
  readonly operator: Supervisor | undefined
  readonly kernel: Kernel
  readonly policies: Policies
  readonly approvals: Approvals = new Approvals(this)
  /** While it rests, changes are noted and start nothing. */
  resting = false
  /** Hears that an add-on was started, replaced, stopped or set. The change waits for it. */
  onChange: ((id: string) => Promise<void>) | undefined
  /** The stores of the named tenants, open or not. Only the operator has it. */
  tenantStores: (() => Promise<Store[]>) | undefined
  /** The named tenants that are open. Only the operator has it. */
  tenants: (() => Supervisor[]) | undefined
  readonly #queues = new Queues()
  /** The version that is in use of each enabled add-on, and its id's generation at the time. */
  readonly #running = new Map<string, { entry: Entry; generation: number }>()

  constructor(options: SupervisorOptions) {
    const { name, store, profile, library, operator, log } = options
    const { place, translations } = library
    const paths = place.home && place.pathsOf(name)
    this.name = name
    this.store = store
    this.profile = profile
    this.library = library
    this.operator = operator
    this.kernel = new Kernel({
      ...options,
      store: operator ? withInheritedNames(profile, operator.profile) : profile,
      cache: store,
      onSettings: (id) => this.onChange?.(id),
      approvals: this.approvals,
      tenant: name,
      log: log && operator ? (record) => log({ ...record, tenant: name }) : log,
      paths: paths && { home: paths.home, profile: paths.profile, idx: paths.idx },
      dataDir: (id) => place.dataDir(id, name),
      translate: (id, key, lang) => translations.locales.lookup(domainOf(id), key, lang),
    })
    this.policies = new Policies(
      operator ? {} : (options.policy ?? {}),
      this.kernel,
      profile,
      (id) => this.#isImposed(id),
    )
  }

  /** The add-ons that this tenant can have. */
  get offered(): Entry[] {
    return this.operator ? this.operator.running.filter(isShareable) : this.library.all
  }

  /** The versions that are in use. */
  get running(): Entry[] {
    return [...this.#running.values()].map(({ entry }) => entry)
  }

  /** Whether an add-on is starting, or has a call in flight. */
  get busy(): boolean {
    return this.kernel.slots.contributors.some(isBusy)
  }

  /** Whether any add-on has been started. */
  get active(): boolean {
    return this.kernel.slots.all.some(({ phase }) => phase === 'starting' || phase === 'active')
  }

  /** The version of an add-on that is in use, if it is enabled. */
  version(id: string): Entry | undefined {
    return this.#running.get(id)?.entry
  }

  /** The current run of an enabled add-on. */
  slot(id: string): Slot | undefined {
    return this.kernel.slots.get(id)
  }

  /** The rights that an add-on runs with. Only the operator grants any. */
  grant(id: string): Grant {
    const { profile } = this.operator ?? this
    const entry = profile.enabled(id) && this.library.find(id)
    return entry ? withEarlierRights(entry, profile.grant(id)) : profile.grant(id)
  }

  /** Whether it is switched on, whatever policy says. */
  isChosen({ id, enabledByDefault }: Entry): boolean {
    if (!this.operator) return this.profile.enabled(id) ?? enabledByDefault
    return (
      this.#offer(id) !== undefined && (this.profile.enabled(id) !== false || this.#isImposed(id))
    )
  }

  /** Whether it is switched on, and policy lets it run. */
  isEnabled(entry: Entry): boolean {
    return this.isChosen(entry) && !this.policies.refusal(entry.id)
  }

  /** Runs a change to one add-on or several. Turns are taken in one order, so that two cannot deadlock. */
  inTurn<T>(ids: string | readonly string[], change: () => Promise<T>): Promise<T> {
    const sorted = [ids].flat().sort()
    const unlessClosed = (): Promise<T> =>
      this.kernel.closed ? Promise.reject(closed()) : change()
    const nested = sorted.reduce((inner, id) => () => this.#queues.run(id, inner), unlessClosed)
    return this.kernel.watchers.during(sorted.length, nested)
  }

  /** Hands the kernel the add-ons that are enabled. None of their code runs. */
  async restore(entries: readonly Entry[] = this.offered): Promise<void> {
    const enabled = entries.filter((entry) => this.isEnabled(entry))
    for (const entry of enabled) this.#note(entry.id, entry)
    await this.kernel.restore(enabled.map((entry) => registrationFor(this, entry)))
  }

  /** None is enabled until all are admitted. One that then fails to start holds up no other. */
  async enable(ids: readonly string[], options: EnableOptions = {}): Promise<void> {
    const admitted: (Candidate & { asks: boolean })[] = []
    for (const id of ids) {
      const entry = await this.#reread(id)
      this.policies.assertAllows(id)
      const enabled = this.isEnabled(entry)
      const checked = await admit(this, entry, enabled, 'enable', options)
      const how = { enabled, by: 'enable', signal: options.signal } as const
      const { grant, asks } = await withImplications(this, entry, checked, how)
      if (asks || !this.#isCurrent(entry)) admitted.push({ entry, grant, asks })
    }
    for (const { entry, grant } of admitted.filter(({ asks }) => asks)) {
      const request = await requestToRun(this, 'enable', entry, grant, this.isEnabled(entry))
      await askConsent(request, options)
    }
    // Another host may have changed the rights while the operator thought.
    if (options.consent) await this.profile.refresh()
    for (const one of admitted)
      one.grant &&= rebased(one.grant, this.profile.grant(one.entry.id), options)
    const loaded: Loaded[] = []
    try {
      for (const candidate of admitted) {
        options.signal?.throwIfAborted()
        const slot = await this.#load(candidate, true)
        if (slot) loaded.push(Object.assign(candidate, { slot }))
      }
    } finally {
      await this.#switchOn(loaded)
    }
  }

  async disable(ids: readonly string[]): Promise<void> {
    const choices = ids.map((id) => {
      if (this.#isImposed(id)) {
        throw new AddonError(
          'E_BLOCKED',
          `${id} guards the input, so only the operator can disable it`,
          {
            hint: 'Ask the operator to disable it.',
            addon: id,
          },
        )
      }
      // Rights that follow from its having been enabled are stored, or they would end here.
      const grant = this.grant(this.library.get(id).id)
      return {
        id,
        grant:
          !this.operator && grant.trusted && !this.profile.grant(id).trusted ? grant : undefined,
      }
    })
    await this.profile.setAllEnabled(choices, false)
    for (const id of ids) await this.stop(id)
  }

  async reload(id: string): Promise<void> {
    const entry = await this.#reread(id)
    if (this.isEnabled(entry)) assertGranted(entry, this.grant(id))
    await this.adopt([entry], { fresh: true })
    if (!this.operator && this.isEnabled(entry))
      await this.profile.setGrant(id, narrowed(entry, this.grant(id)))
  }

  /**
   * Makes these the add-ons' versions, and runs those that are enabled. With `fresh`, they are loaded
   * even if their declarations are recorded. Where one cannot load or start, the earlier one runs on.
   */
  async adopt(entries: readonly Entry[], { fresh = false } = {}): Promise<void> {
    const loaded: Loaded[] = []
    try {
      await attemptAll(entries, async (entry) => {
        if (!this.isEnabled(entry)) {
          if (!this.operator) this.library.put(entry)
          return this.stop(entry.id)
        }
        const slot = await this.#load({ entry }, fresh)
        if (slot) loaded.push({ entry, slot })
      })
    } finally {
      // Once named, all take their places before any starts, and so can call one another.
      await Promise.all(loaded.map(({ slot }) => slot.name()))
      const runs = loaded.map((one) => this.#run(one, fresh))
      await Promise.allSettled(runs).then(() => Promise.all(runs))
    }
  }

  /** Brings an add-on into line with the stored choices and, with `newFiles`, with the home. */
  async reconcile(id: string, newFiles = false): Promise<void> {
    const offered = this.operator ? this.#offer(id) : await this.#latest(id, newFiles)
    const wanted = offered && this.isEnabled(offered) ? offered : undefined
    const current = this.version(id)
    if (wanted === current) return
    if (this.resting) {
      // Telling the other add-ons would start them.
      this.#note(id, undefined)
      await this.kernel.slots.swap(id, undefined)?.stop('disable')
      if (wanted) await this.restore([wanted])
    } else if (!wanted) await this.stop(id)
    else if (current || !wanted.problem) await this.adopt([wanted])
    else await this.restore([wanted]).then(() => this.onChange?.(id))
  }

  /** Stops at once what the policy now blocks, and brings back what it no longer does. */
  async followPolicy(): Promise<void> {
    const blocked = [...this.#running.keys()].filter((id) => this.policies.refusal(id))
    // One that has not started must not be started just to hear that it, or another, is disabled.
    const idle = blocked.map((id) => this.slot(id)).filter((slot) => slot?.phase !== 'active')
    await Promise.all(idle.map((slot) => slot?.stop('disable')))
    for (const id of blocked) await this.stop(id)
    for (const entry of this.offered) {
      if (this.isEnabled(entry) && !this.version(entry.id)) await this.follow(entry.id)
    }
  }

  /** Follows a change that has no caller to throw to, and so reports what goes wrong. */
  follow(id: string, change = (): Promise<void> => this.reconcile(id)): Promise<void> {
    return this.inTurn(id, change).catch((error) => this.report(error, id))
  }

  report(error: unknown, id: string): void {
    if (this.kernel.closed) return
    if (isAddonError(error)) this.kernel.reporter.report(error)
    else this.kernel.reporter.log('error', messageOf(error), id)
  }

  /** Withdraws the consent that an uninstall, here or in another profile, has ended. */
  applyRevocations(): Promise<void> {
    // No add-on has the empty id. Two at once could switch off what was enabled in between.
    return this.#queues.run('', () => applyRevocations(this))
  }

  /** Unloads an add-on, and stores nothing. */
  async stop(id: string): Promise<void> {
    this.#note(id, undefined)
    await Promise.all([this.kernel.remove(id), this.onChange?.(id)])
  }

  /**
   * Ends every run that has an add-on's earlier rights, here and in the tenants. A new run takes the
   * place of `stale` first, so that no call or event finds the add-on missing.
   */
  async restart(id: string, stale = this.slot(id)): Promise<void> {
    const { kernel } = this
    if (!this.version(id)) return
    // A tenant that rests starts nothing.
    const renew = (): Promise<void> =>
      this.resting && stale
        ? kernel.restore([{ ...stale.registration, declaration: stale.declaration }])
        : kernel.renew(id)
    await Promise.all([
      this.slot(id) === stale && renew(),
      kernel.stopReplaced(id),
      ...(this.tenants?.() ?? []).map((tenant) => tenant.follow(id, () => tenant.restart(id))),
    ])
    // Features have replaced what they attached, such as its servers, only by now.
    await kernel.stopReplaced(id)
  }

  /** Re-creates the add-ons that have an option which reads a variable. */
  async followEnv(): Promise<void> {
    const { slots, configuration } = this.kernel
    const readers = slots.contributors.filter(({ options }) => options.some(({ env }) => env))
    for (const id of new Set(readers.map((slot) => slot.id)))
      await this.inTurn(id, () => configuration.apply(id))
  }

  /** Stops each run that is not in use, and leaves its add-on ready to start again. */
  async rest(): Promise<void> {
    const { kernel } = this
    this.resting = true
    const idle = kernel.slots.all.filter(
      (slot) => !isBusy(slot) && (slot.activation || slot.phase === 'failed'),
    )
    await Promise.all(
      idle.toReversed().flatMap((slot) => {
        const { registration, declaration } = slot
        return [slot.stop('close'), kernel.restore([{ ...registration, declaration }])]
      }),
    )
  }

  /** Stops every add-on, and resolves when the changes under way have ended. */
  async close(): Promise<void> {
    await this.kernel.close()
    await this.#queues.drain()
  }

  /** Gives nothing for a ready-made object that runs, which cannot be loaded again and is renewed. */
  async #load(candidate: Candidate, fresh: boolean): Promise<Slot | undefined> {
    const { entry } = candidate
    this.policies.assertAllows(entry.id)
    if (entry.problem) throw entry.problem
    const registration = registrationFor(this, entry, () => candidate.grant)
    if (registration.exclusive && this.slot(entry.id)) {
      await this.kernel.renew(entry.id)
      return undefined
    }
    return this.kernel.load(fresh ? { ...registration, declaration: undefined } : registration)
  }

  /** Stores the choices in one write, and the names in another. */
  async #switchOn(all: readonly Loaded[]): Promise<void> {
    const allowed = all.filter(({ entry }) => !this.policies.refusal(entry.id))
    const choices = allowed.map(({ entry, grant }) => ({ id: entry.id, grant }))
    await this.profile.setAllEnabled(choices, true).catch(async (error) => {
      for (const { slot } of all) await slot.stop('disable')
      throw error
    })
    for (const loaded of allowed) loaded.grant = undefined
    await Promise.all(allowed.map(({ slot }) => slot.name()))
    await attemptAll(all, (loaded) => this.#run(loaded, true))
  }

  /** Puts a loaded version to work. If it does not start, the last good one is started again. */
  async #run({ entry, slot }: Loaded, fresh: boolean): Promise<void> {
    const { kernel, library, policies } = this
    const { id } = entry
    // The policy may have changed while it loaded.
    const refusal = policies.refusal(id)
    if (refusal) {
      await slot.stop('disable')
      throw refusal
    }
    const files = filesOf(entry)
    if (fresh && files && !this.operator) library.records.setFailure(files, undefined)
    const lastGood = this.slot(id)?.phase === 'failed' ? undefined : this.version(id)
    this.#note(id, entry)
    try {
      await kernel.add(slot)
    } catch (error) {
      // Its files may be gone, so only its compiled code can bring it back.
      if (lastGood && library.isCompiled(lastGood) && slot.phase === 'failed' && !kernel.closed) {
        await kernel
          .load({ ...registrationFor(this, lastGood), declaration: undefined })
          .then((revived) => {
            this.#note(id, lastGood)
            return kernel.add(revived)
          })
          .catch(() => {})
      }
      throw error
    } finally {
      await (policies.refusal(id) ? this.stop(id) : this.onChange?.(id))
    }
  }

  /** Records the version in use. The library and its locale packs follow the operator's. */
  #note(id: string, entry: Entry | undefined): void {
    if (entry) this.#running.set(id, { entry, generation: this.library.generation(id) })
    else this.#running.delete(id)
    if (this.operator) return
    if (entry) this.library.put(entry)
    this.library.translations.setPack(id, entry)
  }

  /** Whether it is a guard of the operator's, which no choice or policy of a named tenant stops. */
  #isImposed(id: string): boolean {
    const { operator } = this
    if (!operator || !this.#offer(id)) return false
    const declared = operator.slot(id)?.declaration?.contributions
    return (declared ? guardedBy(declared) : operator.profile.guards(id)).length > 0
  }

  #offer(id: string): Entry | undefined {
    const entry = this.operator?.version(id)
    return entry && isShareable(entry) ? entry : undefined
  }

  /** The version that this tenant is offered now. It throws if there is none. */
  async #reread(id: string): Promise<Entry> {
    if (!this.operator) return this.applyRevocations().then(() => this.library.reread(id))
    const entry = this.#offer(id)
    if (entry) return entry
    throw new AddonError('E_BLOCKED', `${id} is not offered to tenants`, {
      hint: isShareable(this.library.get(id))
        ? 'The operator must enable it first.'
        : 'Give host.add() its class or a factory, so that each tenant gets its own object.',
      addon: id,
    })
  }

  /** The operator's version, read again if another process may have changed it. */
  async #latest(id: string, newFiles: boolean): Promise<Entry | undefined> {
    const { library } = this
    let entry = library.find(id)
    if (!entry || (entry.installed && (newFiles || (this.isEnabled(entry) && !this.version(id))))) {
      entry = await library.reread(id).catch((error) => {
        if (!isAddonError(error, 'E_NOT_INSTALLED')) throw error
        return undefined
      })
    }
    const running = this.#running.get(id)
    // Whatever has the id after an uninstall is another add-on, even with the same files.
    if (running?.entry.installed && running.generation !== this.library.generation(id))
      await this.stop(id)
    if (!entry) return undefined
    const current = this.version(id)
    const isSame = current && sameFiles(current, entry)
    if (isSame || !current || !this.isEnabled(entry)) library.put(entry)
    return isSame ? current : entry
  }

  /** Whether it is enabled already, with the files that it has now. */
  #isCurrent(entry: Entry): boolean {
    const slot = this.slot(entry.id)
    if (!slot?.declaration || slot.phase === 'failed' || !this.isChosen(entry)) return false
    return sameFiles(this.version(entry.id) ?? entry, entry)
  }
}

function isBusy({ phase, activation }: Slot): boolean {
  return phase === 'starting' || activation?.busy === true
}

/** A ready-made object cannot be given to tenants, for there is only one of it. */
function isShareable(entry: Entry): boolean {
  return entry.installed !== undefined || !entry.instance
}
