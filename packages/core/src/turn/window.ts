import { isAddonError } from '../errors.js'
import type { Kernel } from '../kernel/kernel.js'
import type { ModelItem } from '../model.js'
import { once } from '../once.js'
import type { Fit } from './fit.js'
import type { Overflow } from './overflow.js'
import { lookUpModel, nameOf } from './provider.js'

/** A request of fewer tokens is short, and waits for no list of models. */
export const SHORT = 3000
const MOST_FOR_ANSWER = 16_000
// A local server may have to load the model before it knows.
const LIST_MS = 120_000
const UNKNOWN = Number.POSITIVE_INFINITY

const windowsByKernel = new WeakMap<Kernel, Map<string, ContextWindow>>()

/** What is known of how much one model can read. It lasts as long as the kernel. */
export class ContextWindow {
  readonly model: ModelItem
  readonly name: string
  readonly #kernel: Kernel
  #listing: Promise<void> | undefined
  #setting = 0
  #listed = UNKNOWN
  /** The number that a refusal gave. */
  #refused = UNKNOWN
  /** From a refusal that gave none, or from an earlier process. */
  #guessed = UNKNOWN
  /** The model's tokens for each one that is estimated. */
  #scale: number | undefined
  /** The latest request that was taken. */
  #latest = { estimate: 0, counted: 0 }

  static of(kernel: Kernel, model: ModelItem): ContextWindow {
    const windows = once(windowsByKernel, kernel, () => new Map())
    return once(windows, nameOf(model), () => new ContextWindow(kernel, model))
  }

  private constructor(kernel: Kernel, model: ModelItem) {
    this.#kernel = kernel
    this.model = model
    this.name = nameOf(model)
  }

  /** The size that the operator or the provider has given. Infinite if neither has. */
  get stated(): number {
    return Math.min(this.#setting || this.#listed, this.#refused)
  }

  get tokens(): number {
    return Math.min(this.stated, this.#guessed)
  }

  get scale(): number {
    return this.#scale ?? 1
  }

  /** The estimated tokens that may join `fixed` ones, and still leave room for the answer. */
  roomBeside(fixed: number): number {
    const free = this.tokens / this.scale - fixed
    const forAnswer = Math.min(this.tokens / 4, MOST_FOR_ANSWER) / this.scale
    return Math.max(free - forAnswer, free / 2)
  }

  /** Whether so many estimated tokens are too many to be worth sending. */
  rulesOut(estimate: number): boolean {
    return estimate * Math.min(this.scale, 1) > this.stated
  }

  /** Finds the size, if a conversation is long. `earlier` is how that was last fitted. */
  async look(isLong: boolean, earlier: Fit | undefined, signal: AbortSignal): Promise<void> {
    const { context_window: setting } = this.#kernel.app
    if (setting !== this.#setting) this.forget()
    this.#setting = setting
    const known = earlier?.model === this.name ? earlier : undefined
    this.#scale ??= known?.scale
    if ((earlier || isLong || this.#latest.counted > SHORT) && !this.#setting) {
      this.#listing ??= this.#list(signal)
      await this.#listing
    }
    if (known && this.tokens === UNKNOWN) this.#guessed = known.window
  }

  /** Corrects the estimate by what the provider counted in a request that it took. */
  measure(estimate: number, counted: number): void {
    this.#latest = { estimate, counted }
    // A template's own tokens outweigh a small request, and a provider's own tools add to any.
    const isTelling = estimate * this.scale > Math.min(this.tokens, 32_000) / 16
    if (!isTelling || !(counted > 0) || counted > this.stated) return
    this.#scale = Math.min(Math.max(counted / estimate, 0.5), 8)
  }

  /** Learns from a refusal. `fixed` is the part of `estimate` that cannot shrink. */
  learn({ window, counted }: Overflow, estimate: number | undefined, fixed = 0): void {
    if (window) this.#refused = window
    if (estimate === undefined) return
    const smaller = Math.ceil((fixed + (estimate - fixed) * 0.7) * this.scale)
    if (!window) this.#guessed = Math.min(this.tokens, smaller)
    else this.#scale = counted ? counted / estimate : Math.max(this.scale, window / estimate)
  }

  /** Has the size found anew, for the user may now enlarge it. */
  forget(): void {
    this.#listing = undefined
    this.#listed = this.#refused = this.#guessed = UNKNOWN
  }

  async #list(signal: AbortSignal): Promise<void> {
    try {
      const { ctx = 0 } = (await lookUpModel(this.#kernel, this.model, signal, LIST_MS)) ?? {}
      if (!(ctx > 0)) return
      this.#listed = ctx
      // Beside a small window, a request that seemed too short to tell anything may not be.
      this.measure(this.#latest.estimate, this.#latest.counted)
    } catch (error) {
      if (signal.aborted || isAddonError(error, 'E_MODEL_UNREACHABLE')) this.#listing = undefined
    }
  }
}
