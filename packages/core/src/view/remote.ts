import type { InvokeOptions, Mounted } from '../kernel/types.js'
import type { Point } from '../point.js'
import { viewClosed } from './open.js'
import { type ActionOutcome, VIEW_POINT, type ViewData, type ViewRequest } from './types.js'

/** A host or a kernel. */
export interface Contributions {
  /** What the enabled add-ons contribute at a point. */
  contributions<Data>(point: Point<Data> | string): Mounted<Data>[]
}

/** An open view, from the host's side. */
export class RemoteView {
  /** Its HTML file, if it is a page. */
  readonly page: string | undefined
  /** What the page reads as `addons.props`. */
  readonly props: unknown
  /** The names of its actions. */
  readonly actions: readonly string[]
  /** Whether its HTML comes from a function. */
  readonly renders: boolean
  readonly #id: string
  readonly #mounted: Mounted<unknown> | undefined
  #html: string | undefined

  constructor(source: Contributions, addon: string, data: ViewData) {
    this.page = data.page
    this.props = data.props
    this.actions = data.actions
    this.renders = data.renders === true
    this.#id = data.id
    this.#html = data.html
    this.#mounted = source.contributions(VIEW_POINT).find((mounted) => mounted.addon === addon)
  }

  /** What it shows now. It is empty for a page, and for a function before `render`. */
  get html(): string {
    return this.#html ?? ''
  }

  /** Runs its `html` again if that is a function, and gives what it shows. */
  async render(): Promise<string> {
    if (this.renders) await this.#ask({ op: 'render', id: this.#id })
    return this.html
  }

  /** Runs an action, and says whether it gave a result or new HTML. */
  run(action: string, args?: unknown, options?: InvokeOptions): Promise<ActionOutcome> {
    return this.#ask({ op: 'call', id: this.#id, action, args }, options)
  }

  /** Runs an action as the page would, and gives its result. If it gave HTML, that is in `html`. */
  async call<Result = unknown>(action: string, args?: unknown): Promise<Result> {
    return (await this.run(action, args)).result as Result
  }

  /** Lets the add-on forget it. */
  async release(): Promise<void> {
    if (this.#mounted) await this.#ask({ op: 'release', id: this.#id })
  }

  async #ask(request: ViewRequest, options?: InvokeOptions): Promise<ActionOutcome> {
    if (!this.#mounted) throw viewClosed()
    const outcome = await this.#mounted.invoke<ActionOutcome>(request, options)
    this.#html = outcome.html ?? this.#html
    return outcome
  }
}

/** A view of the add-on in a testkit, to use with no browser. Await `render()` if its `html` is a function. */
export function viewIn(kit: { id: string; kernel: Contributions }, data: ViewData): RemoteView {
  return new RemoteView(kit.kernel, kit.id, data)
}
