import { AddonError } from '@addons/core'
import type { Entry } from '../artifacts/entry.js'
import { Lifecycle } from './lifecycle.js'
import type { TenantParts } from './parts.js'

/** A named tenant's add-ons: those that the operator runs, less those that it has switched off. */
export class GuestLifecycle extends Lifecycle {
  /** While it rests, changes are noted and start nothing. */
  resting = false
  readonly #operator: TenantParts

  constructor(parts: TenantParts, operator: TenantParts) {
    super(parts)
    this.#operator = operator
  }

  override get entries(): Entry[] {
    return [...this.#operator.running.values()].filter(isShareable)
  }

  override isChosen({ id }: Entry): boolean {
    return this.#offered(id) !== undefined && (this.parts.profile.enabled(id) ?? true)
  }

  override async reload(id: string): Promise<void> {
    const entry = await this.reread(id)
    if (this.isEnabled(entry)) await this.run(entry, { fresh: true, keepGood: true })
  }

  override async align(id: string): Promise<void> {
    const { kernel, running } = this.parts
    const offered = this.#offered(id)
    const entry = offered && this.isEnabled(offered) ? offered : undefined
    if (!this.resting) return this.alignWith(id, entry)
    if (entry === running.get(id)) return
    running.delete(id)
    await kernel.slots.swap(id, undefined)?.stop('disable')
    await this.fallbacks.forget(id)
    if (entry) await this.restore([entry])
  }

  /** Stops each run that is not in use, and leaves its add-on ready to start again. */
  async rest(): Promise<void> {
    const { kernel } = this.parts
    this.resting = true
    const idle = kernel.slots.all.filter(
      ({ phase, activation }) =>
        phase !== 'starting' && !activation?.busy && (activation || phase === 'failed'),
    )
    await Promise.all(
      idle.toReversed().map(async (slot) => {
        const { registration, declaration } = slot
        await Promise.all([slot.stop('close'), kernel.restore([{ ...registration, declaration }])])
      }),
    )
  }

  protected override async reread(id: string): Promise<Entry> {
    const entry = this.#offered(id)
    if (entry) return entry
    const known = this.parts.library.get(id)
    throw new AddonError('E_BLOCKED', `${id} is not offered to tenants`, {
      hint: isShareable(known)
        ? `The operator must enable it first: addons enable ${id}`
        : 'Give host.add() its class or a factory, so that each tenant gets its own object.',
      addon: id,
    })
  }

  // The library, its records and the translations are the operator's to change.
  protected override shelve(): void {}

  protected override setPack(): void {}

  protected override async publish(): Promise<void> {}

  #offered(id: string): Entry | undefined {
    const entry = this.#operator.running.get(id)
    return entry && isShareable(entry) ? entry : undefined
  }
}

function isShareable(entry: Entry): boolean {
  return entry.installed !== undefined || !entry.instance
}
