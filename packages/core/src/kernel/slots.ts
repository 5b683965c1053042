import pLimit from 'p-limit'
import { isAddonError } from '../errors.js'
import { mergeOptions, type OptionSpec } from '../options/spec.js'
import { nameOf, type Point } from '../point.js'
import type { Kernel } from './kernel.js'
import type { Slot } from './slot.js'

// Each add-on has its own time limit, which must not run out while it only waits for the processor.
const MOST_AT_ONCE = 32

/** The enabled add-ons, in the order in which they hear events. */
export class Slots {
  readonly #byId = new Map<string, Slot>()
  readonly #attached = new Map<string, readonly Slot[]>()
  readonly #byPoint = new Map<string, { slots: readonly Slot[]; ids: Set<string> }>()
  readonly #kernel: Kernel
  #ordered: Slot[] | undefined

  constructor(kernel: Kernel) {
    this.#kernel = kernel
  }

  get(id: string): Slot | undefined {
    return this.#byId.get(id)
  }

  get all(): readonly Slot[] {
    this.#ordered ??= [...this.#byId.values()].sort(({ registration: a }, { registration: b }) =>
      a.rank < b.rank ? -1 : Number(a.rank > b.rank),
    )
    return this.#ordered
  }

  /** Each add-on followed by its attachments, then the attachments that have no add-on. */
  get contributors(): readonly Slot[] {
    if (this.#attached.size === 0) return this.all
    const standalone = [...this.#attached.keys()].filter((id) => !this.#byId.has(id))
    return [...this.all.map(({ id }) => id), ...standalone].flatMap((id) => this.under(id))
  }

  /** The `contributors` that have something at a point. A change to any other add-on costs it nothing. */
  contributorsTo(given: Point | string): readonly Slot[] {
    const point = nameOf(given)
    const known = this.#byPoint.get(point)
    if (known) return known.slots
    const slots = this.contributors.filter((slot) => slot.at(point).length > 0)
    this.#byPoint.set(point, { slots, ids: new Set(slots.map(({ id }) => id)) })
    return slots
  }

  /** Hears that what contributes under an id may have changed. */
  changed(id: string): void {
    for (const slot of this.attached(id)) slot.invalidate()
    for (const [point, { ids }] of this.#byPoint) {
      if (ids.has(id) || this.under(id).some((slot) => slot.at(point).length > 0))
        this.#byPoint.delete(point)
    }
    this.#kernel.changed()
  }

  /** What contributes under an id. An add-on that has failed takes its attachments out of use. */
  under(id: string): readonly Slot[] {
    const addon = this.#byId.get(id)
    if (!addon) return this.attached(id)
    const isOver = addon.phase === 'failed' || addon.phase === 'stopped'
    return isOver ? [addon] : [addon, ...this.attached(id)]
  }

  /** The attachments under one id, or under all. */
  attached(id?: string): readonly Slot[] {
    return id === undefined ? [...this.#attached.values()].flat() : (this.#attached.get(id) ?? [])
  }

  setAttached(id: string, slots: readonly Slot[]): void {
    if (slots.length > 0) this.#attached.set(id, slots)
    else this.#attached.delete(id)
    this.#byId.get(id)?.invalidate()
    this.changed(id)
  }

  /** An add-on and its attachments share their options. Where two have one name, the add-on's wins. */
  optionsOf(slot: Slot): readonly OptionSpec[] {
    const addon = slot.registration.attached ? this.#byId.get(slot.id) : slot
    const own = addon?.ownOptions ?? []
    const attached = this.#attached.get(slot.id)?.flatMap(({ ownOptions }) => ownOptions)
    if (!attached?.length) return own
    const taken = new Set(own.map(({ name }) => name))
    return mergeOptions([...own, ...attached.filter(({ name }) => !taken.has(name))], [])
  }

  /** Puts a slot in an add-on's place, or empties it, and gives the one that was there. */
  swap(id: string, slot: Slot | undefined): Slot | undefined {
    const previous = this.#byId.get(id)
    if (slot) this.#byId.set(id, slot)
    else this.#byId.delete(id)
    this.#ordered = undefined
    this.changed(id)
    return previous
  }

  /** Runs a step for many add-ons. One that fails is reported, and never stops the others. */
  async each(slots: readonly Slot[], step: (slot: Slot) => unknown): Promise<void> {
    await pLimit(MOST_AT_ONCE).map(slots, async (slot) => {
      try {
        await step(slot)
      } catch (error) {
        if (!isAddonError(error)) throw error
        if (error === slot.error) this.#kernel.reporter.report(error)
      }
    })
  }
}
