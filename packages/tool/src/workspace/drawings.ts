import type { ErrorData } from '@addons/core'
import type { Caption } from '../protocol.js'
import { isTab, type Layout, type Placed, toTab } from './layout.js'
import type { Tools } from './tools.js'
import type { WorkspaceOptions } from './types.js'

export interface Drawing<Shown> extends Partial<Caption> {
  view?: Shown
  error?: ErrorData
  done?: Promise<void>
}

/** The views of the open tabs and dialogs, kept in step with the tools that draw them. */
export class Drawings<Shown> {
  readonly #options: WorkspaceOptions<Shown>
  readonly #layout: Layout
  readonly #tools: Tools
  readonly #drawings = new Map<Placed, Drawing<Shown>>()

  constructor(options: WorkspaceOptions<Shown>, layout: Layout, tools: Tools) {
    this.#options = options
    this.#layout = layout
    this.#tools = tools
  }

  of(placed: Placed): Drawing<Shown> {
    return this.#drawings.get(placed) ?? {}
  }

  /** Draws a surface, unless that is done or under way. A failure is shown in its place. */
  async draw(placed: Placed): Promise<void> {
    if (this.of(placed).done && !this.of(placed).error) return this.of(placed).done
    const drawing: Drawing<Shown> = {}
    this.#drawings.set(placed, drawing)
    drawing.done = this.#fill(placed, drawing)
      .catch((thrown) => {
        drawing.error = this.#options.describe(thrown)
      })
      .then(() => this.#options.onChange?.())
    await drawing.done
  }

  /** Has the tool make a view, which is not kept here. */
  async make(placed: Placed): Promise<Caption & { view: Shown }> {
    const { addon } = this.#tools.get(placed.tool)
    const { view, ...caption } = await (isTab(placed)
      ? this.#tools.ask(placed.tool, 'drawTab', { tab: toTab(placed) })
      : this.#tools.ask(placed.tool, 'drawDialog', placed))
    return { ...caption, view: await this.#options.show(addon, view) }
  }

  async erase(placed: Placed): Promise<void> {
    const { view } = this.of(placed)
    this.#drawings.delete(placed)
    if (view !== undefined) await this.#hide(view)
  }

  /** Tells a tool what it has open, takes its captions, and draws again what a reload has lost. */
  async sync(tool: string): Promise<void> {
    const shown = [...this.#drawings].filter(([placed, { view }]) => placed.tool === tool && view)
    const current = (): typeof shown => shown.filter(([placed, old]) => this.of(placed) === old)
    try {
      const captions = await this.#tools.ask(tool, 'sync', {})
      const lost: Placed[] = []
      for (const [placed, drawing] of current()) {
        const caption = captions[placed.id]
        if (caption) this.#caption(placed, drawing, caption)
        else lost.push(placed)
      }
      if (lost.length === 0) return
      await Promise.all(lost.map((placed) => this.erase(placed)))
      await this.#tools.ask(tool, 'reloaded', {}).catch((thrown) => this.#fail(lost, thrown))
      await Promise.all(lost.filter((one) => !this.of(one).error).map((one) => this.draw(one)))
    } catch (thrown) {
      // A title that cannot be had is no reason to take away a view with unsaved work in it.
      for (const [, drawing] of current()) drawing.tooltip = this.#options.describe(thrown).message
    }
  }

  #fail(surfaces: Placed[], thrown: unknown): void {
    const error = this.#options.describe(thrown)
    for (const placed of surfaces)
      if (this.#layout.find(placed.id)) this.#drawings.set(placed, { error })
  }

  async #fill(placed: Placed, drawing: Drawing<Shown>): Promise<void> {
    if (!this.#layout.find(placed.id)) return void this.#drawings.delete(placed)
    const { view, ...caption } = await this.make(placed)
    if (this.of(placed) !== drawing) return this.#hide(view)
    drawing.view = view
    this.#caption(placed, drawing, caption)
  }

  #caption(placed: Placed, drawing: Drawing<Shown>, caption: Caption): void {
    Object.assign(drawing, caption)
    if (isTab(placed)) placed.title = caption.title
  }

  async #hide(view: Shown): Promise<void> {
    try {
      await this.#options.hide(view)
    } catch {
      // An add-on that has stopped has released its views already.
    }
  }
}
