import { AddonError, declarationError, own, type Text } from '@addons/core/internal'
import { openView, type ViewData } from '@addons/core/internal/view'
import type { BaseTool } from './base-tool.js'
import { textOf } from './lang-mappings.js'
import { type Bound, tabMenu } from './menus.js'
import type { Caption, MenuEntry, MenuPlace, ToolMethods, ToolRequest } from './protocol.js'
import { TOOL } from './state.js'
import type { Dialog, Tab } from './types.js'

type Drawn = Caption & { view: ViewData }

/** Answers the workspace for one run of a tool, on the add-on's side. */
export class Frontend implements ToolMethods {
  readonly #tool: BaseTool
  readonly #menus: Record<'tools' | 'toolbar', Bound[]>
  /** The surfaces that this run has drawn, each with a dialog's title. */
  readonly #drawn = new Map<string, Text>()
  #lang: string | undefined
  #theme: string | undefined

  constructor(tool: BaseTool, menus: Record<'tools' | 'toolbar', Bound[]>) {
    this.#tool = tool
    this.#menus = menus
  }

  async answer({ method, args, snapshot }: ToolRequest): Promise<unknown> {
    this.#tool[TOOL].take(snapshot)
    await this.#followAppearance()
    return this[method](args as never)
  }

  async sync(): Promise<Record<string, Caption>> {
    const { tabs, dialogs } = this.#tool[TOOL].snapshot
    const open = new Set([...tabs, ...dialogs].map(({ id }) => id))
    const captions: Record<string, Caption> = {}
    for (const [id, title] of this.#drawn) {
      const tab = tabs.find((one) => one.id === id)
      if (!open.has(id)) this.#drawn.delete(id)
      else captions[id] = tab ? await this.#caption(tab) : { title: textOf(this.#tool, title) }
    }
    return captions
  }

  async reloaded(): Promise<void> {
    await this.#tool.onReload()
  }

  async drawTab({ tab }: { tab: Tab }): Promise<Drawn> {
    const view = await this.#tool.asTab(tab)
    if (!view) {
      throw declarationError(
        `asTab() of ${this.#tool.id} gave no view`,
        'Return { html } or { page }.',
      )
    }
    const drawn = { ...(await this.#caption(tab)), view: openView(this.#tool, view) }
    this.#drawn.set(tab.id, '')
    return drawn
  }

  async drawDialog({
    id,
    key,
    dialogId,
  }: Parameters<ToolMethods['drawDialog']>[0]): Promise<Drawn> {
    const dialog = await this.#dialog(key, dialogId)
    if (!dialog?.view) {
      throw declarationError(
        `${this.#tool.id} has no dialog "${key}"`,
        'Return { title, view } under that key from setupDialogs(), or list it in dialogTypes and return that from getInstance().',
      )
    }
    const title = dialog.title ?? this.#tool.name
    const view = openView(this.#tool, dialog.view)
    this.#drawn.set(id, title)
    return { title: textOf(this.#tool, title), view }
  }

  async list(place: MenuPlace): Promise<MenuEntry[]> {
    return (await this.#actions(place)).map(({ entry }) => entry)
  }

  async run(place: MenuPlace & { id: string }): Promise<void> {
    const action = (await this.#actions(place)).find(({ entry }) => entry.id === place.id)
    if (!action) {
      throw new AddonError('E_NOT_FOUND', `${this.#tool.id} does not offer that action now`, {
        hint: 'Open the menu again.',
      })
    }
    await action.run()
  }

  async #actions(place: MenuPlace): Promise<Bound[]> {
    const { menu } = place
    return menu === 'tools' || menu === 'toolbar' ? this.#menus[menu] : tabMenu(this.#tool, place)
  }

  async #dialog(key: string, dialogId: string): Promise<Dialog | undefined> {
    const tool = this.#tool
    if (tool.dialogTypes.includes(key)) return tool.getInstance(key, dialogId)
    const dialog = own(tool[TOOL].dialogs, key)
    return typeof dialog === 'function' ? dialog() : dialog
  }

  async #caption(tab: Tab): Promise<Caption> {
    const title = String(await this.#tool.getTabTitle(tab))
    const tooltip = await this.#tool.getTabTooltip({ ...tab, title: tab.customName ?? title })
    return { title, tooltip: String(tooltip ?? '') }
  }

  async #followAppearance(): Promise<void> {
    const { settings } = this.#tool.host
    if (this.#lang !== settings.get('lang')) {
      this.#lang = settings.get('lang')
      this.#tool.applyLangMappings()
    }
    if (this.#theme !== settings.get('theme')) {
      this.#theme = settings.get('theme')
      await this.#tool.setupTheme()
    }
  }
}
