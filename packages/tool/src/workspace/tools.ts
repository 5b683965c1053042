import { AddonError, resolveText, type Text } from '@addons/core'
import type { Mounted } from '@addons/core/internal/kernel'
import { type MenuEntry, TOOL_POINT, type ToolData, type ToolMethods } from '../protocol.js'
import type { Layout } from './layout.js'
import type { Choice, MenuItem, WorkspaceOptions } from './types.js'

type Options = Pick<WorkspaceOptions<unknown>, 'source' | 'lang' | 'translate'>
type Answer<Method extends keyof ToolMethods> = Awaited<ReturnType<ToolMethods[Method]>>

/** A tool's name in the workspace. An add-on may hold several. */
export function toolKey(addon: string, name: string): string {
  return addon === name ? addon : `${addon}/${name}`
}

/** The enabled tools, in their order, and the way to call them. */
export class Tools {
  readonly #options: Options
  readonly #layout: Layout
  #all: Map<string, Mounted<ToolData>> | undefined

  constructor(options: Options, layout: Layout) {
    this.#options = options
    this.#layout = layout
  }

  get all(): ReadonlyMap<string, Mounted<ToolData>> {
    this.#all ??= new Map(
      this.#options.source
        .contributions(TOOL_POINT)
        .map((tool) => [toolKey(tool.addon, tool.data.name), tool]),
    )
    return this.#all
  }

  /** Has them listed again when they are next needed. */
  forget(): void {
    this.#all = undefined
  }

  get(key: string): Mounted<ToolData> {
    const tool = this.all.get(key)
    if (tool) return tool
    throw new AddonError('E_NOT_FOUND', `There is no tool ${key}`, {
      hint: 'Check that its add-on is enabled.',
    })
  }

  async ask<Method extends keyof ToolMethods>(
    key: string,
    method: Method,
    args: Parameters<ToolMethods[Method]>[0],
  ): Promise<Answer<Method>> {
    const snapshot = this.#layout.snapshot(key)
    return this.get(key).invoke<Answer<Method>>({ method, args, snapshot })
  }

  text(key: string, text: Text): string {
    return this.#options.translate(this.get(key).addon, resolveText(text, this.#options.lang()))
  }

  item(key: string, { id, title, tooltip, icon, separated }: MenuEntry, choice: Choice): MenuItem {
    return {
      key: `${key}.${id}`,
      title: this.text(key, title),
      tooltip: tooltip && this.text(key, tooltip),
      icon,
      separated,
      choice,
    }
  }

  /** The Tools menu or the toolbar. No tool runs for it. */
  declared(menu: 'tools' | 'toolbar'): MenuItem[] {
    return [...this.all].flatMap(([tool, { data }]) =>
      (menu === 'tools' ? data.menu : data.toolbar).map((entry) =>
        this.item(tool, entry, { menu, tool, id: entry.id }),
      ),
    )
  }
}
