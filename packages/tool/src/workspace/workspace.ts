import { AddonError } from '@addons/core'
import type { WishOutcome, WishRequest } from '../protocol.js'
import { AT_END, type Column } from '../types.js'
import { Drawings } from './drawings.js'
import { isTab, Layout, type Placed, type SavedTab, toTab } from './layout.js'
import { Tools, toolKey } from './tools.js'
import type {
  AddMenu,
  Choice,
  MenuItem,
  SurfaceState,
  WorkspaceOptions,
  WorkspaceState,
} from './types.js'

/** The menus, tabs and dialogs of all enabled tools, as plain data. It needs no browser. */
export class Workspace<Shown> {
  readonly #options: WorkspaceOptions<Shown>
  readonly #layout = new Layout()
  readonly #tools: Tools
  readonly #drawings: Drawings<Shown>

  /** Starts with no tab or dialog open. */
  constructor(options: WorkspaceOptions<Shown>) {
    this.#options = options
    this.#tools = new Tools(options, this.#layout)
    this.#drawings = new Drawings(options, this.#layout, this.#tools)
  }

  /** What `restore` takes. */
  get saved(): SavedTab[] {
    return structuredClone(this.#layout.tabs)
  }

  /** All that a page shows. No tool runs for it. */
  get state(): WorkspaceState<Shown> {
    const layout = this.#layout
    const selected = [layout.selected(0), layout.selected(1)]
    const offered = ({ tool }: Placed): boolean => this.#tools.all.has(tool)
    return {
      menu: this.#tools.declared('tools'),
      toolbar: this.#tools.declared('toolbar'),
      offersTabs: [...this.#tools.all.values()].some(({ data }) => data.allowTab),
      tabs: layout.tabs.filter(offered).map((tab) => ({
        ...this.#describe(tab),
        ...toTab(tab),
        tooltip: this.#drawings.of(tab).tooltip ?? '',
        selected: selected.includes(tab),
      })),
      activeTab: layout.selected()?.id,
      dialogs: layout.dialogs
        .filter(offered)
        .sort((a, b) => a.used - b.used)
        .map((dialog) => ({ ...this.#describe(dialog), dialogId: dialog.dialogId })),
    }
  }

  /** Reopens stored tabs. They are in `state` at once, and drawn when the promise settles. */
  restore(tabs: readonly SavedTab[]): Promise<void> {
    this.#layout.restore(tabs)
    return this.refresh()
  }

  /** Follows a change of add-ons, language or theme: closes what is no longer permitted, and redraws. */
  async refresh(): Promise<void> {
    this.#tools.forget()
    const gone = this.#layout.all.filter((placed) => !this.#permitted(placed))
    for (const placed of gone) this.#layout.remove(placed)
    await Promise.all(gone.map((placed) => this.#drawings.erase(placed)))
    await this.#changed()
    await Promise.all(this.#layout.all.map((placed) => this.#drawings.draw(placed)))
  }

  /** A column's [+] menu. A tool whose own entries fail is left with its automatic one. */
  async addMenu(column: Column): Promise<AddMenu> {
    const able = [...this.#tools.all].filter(([tool]) => this.#canAddTab(tool))
    const listed = able.map(async ([tool, { data }]) => {
      const choice = { menu: 'add', tool, column } as const
      const entries = data.hasTabMenu
        ? await this.#tools.ask(tool, 'list', choice).catch(() => undefined)
        : []
      const automatic = { id: '', title: data.tabTitle, icon: data.tabIcon }
      return {
        actions: entries?.map((entry) =>
          this.#tools.item(tool, entry, { ...choice, id: entry.id }),
        ),
        tools: data.hideInTabTools && entries ? [] : [this.#tools.item(tool, automatic, choice)],
      }
    })
    const menus = await Promise.all(listed)
    return {
      actions: menus.flatMap(({ actions = [] }) => actions),
      tools: menus.flatMap(({ tools }) => tools),
    }
  }

  /** What a tab's tool adds to its menu. */
  async tabMenu(id: string): Promise<MenuItem[]> {
    const tab = this.#tab(id)
    const entries = await this.#tools.ask(tab.tool, 'list', { menu: 'tab', tab: toTab(tab) })
    return entries.map((entry) =>
      this.#tools.item(tab.tool, entry, { menu: 'tab', tab: id, id: entry.id }),
    )
  }

  /** Does what an entry of any menu stands for. */
  async run(choice: Choice): Promise<void> {
    if (choice.menu === 'tab') {
      const tab = this.#tab(choice.tab)
      await this.#tools.ask(tab.tool, 'run', { ...choice, tab: toTab(tab) })
    } else if (choice.menu === 'add' && choice.id === undefined) {
      await this.#reveal(this.#addTab(choice.tool, choice.column, AT_END))
    } else await this.#tools.ask(choice.tool, 'run', { ...choice, id: choice.id ?? '' })
    await this.#changed()
  }

  /** Brings a tab or dialog to the front, and tries again to draw one that failed. */
  async select(id: string): Promise<void> {
    const placed = this.#find(id)
    this.#layout.activate(placed)
    await this.#drawings.draw(placed)
    await this.#changed()
  }

  /** Notes that the user has worked in a tab or dialog. It selects no tab. */
  async use(id: string): Promise<void> {
    const placed = this.#layout.find(id)
    if (placed) this.#layout.use(placed)
    await this.#changed()
  }

  /** The view of a tab or dialog, once it is drawn. */
  viewOf(id: string): Shown | undefined {
    return this.#drawings.of(this.#find(id)).view
  }

  /** Draws a tab or dialog once more, for another page. The caller releases that view. */
  async drawAnother(id: string): Promise<Shown> {
    return (await this.#drawings.make(this.#find(id))).view
  }

  /** Moves a tab, by default to the end of the column, and selects it. */
  async move(id: string, column: Column, index: number = AT_END): Promise<void> {
    this.#layout.move(this.#tab(id), column, index)
    await this.select(id)
  }

  /** Names a tab. An empty name brings back the tool's. */
  async rename(id: string, name: string): Promise<void> {
    this.#tab(id).customName = name.trim() || undefined
    await this.#changed()
  }

  /** Closes a tab or dialog, and releases its view. */
  async close(id: string): Promise<void> {
    const placed = this.#layout.find(id)
    if (!placed) return
    this.#layout.remove(placed)
    await this.#drawings.erase(placed)
    await this.#changed(placed.tool)
  }

  /** Says whether there is room for only one column, so that only one tab is in view. */
  async setNarrow(narrow: boolean): Promise<void> {
    if (this.#layout.narrow === narrow) return
    this.#layout.narrow = narrow
    await this.#changed()
  }

  /** Answers `WORKSPACE_SERVICE`. An add-on reaches only the surfaces of its own tools. */
  async grant(request: WishRequest, addon: string): Promise<WishOutcome> {
    const tool = toolKey(addon, request.tool)
    if (request.starting) this.#tools.forget()
    const { id, work } = this.#begin(tool, request)
    // The work calls the tool, which cannot answer until its start has returned.
    if (!request.starting) await work
    return { id, snapshot: this.#layout.snapshot(tool) }
  }

  #begin(tool: string, request: WishRequest): { id?: string; work?: Promise<void> } {
    const layout = this.#layout
    const reveal = (placed: Placed): { id: string; work: Promise<void> } => ({
      id: placed.id,
      work: this.#reveal(placed),
    })
    switch (request.wish) {
      case 'refresh':
        return { work: this.#changed() }
      case 'openTab': {
        const column = layout.selected()?.columnIdx ?? 0
        return reveal(layout.preferredTabs(tool)[0] ?? this.#addTab(tool, column, AT_END))
      }
      case 'addTab':
        return reveal(this.#addTab(tool, request.column === 1 ? 1 : 0, request.index))
      case 'showDialog': {
        const { key, dialogId } = request
        const open = layout.dialogs.find((one) => one.tool === tool && one.dialogId === dialogId)
        if (open && open.key !== key) {
          open.key = key
          void this.#drawings.erase(open)
        }
        return reveal(open ?? layout.addDialog(tool, key, dialogId))
      }
    }
    const placed = layout.find(request.id)
    if (placed?.tool !== tool) return {}
    if (request.wish === 'activate') return reveal(placed)
    if (request.wish === 'close') return { work: this.close(placed.id) }
    layout.use(placed)
    return {}
  }

  #addTab(tool: string, column: Column, index: number): SavedTab {
    const title = this.#tools.text(tool, this.#tools.get(tool).data.tabTitle)
    if (this.#canAddTab(tool)) return this.#layout.addTab(tool, title, column, index)
    const [existing] = this.#layout.preferredTabs(tool)
    if (existing) return existing
    throw new AddonError('E_FORBIDDEN', `${tool} does not permit tabs`, {
      hint: 'Set allowTab in its class.',
    })
  }

  #canAddTab(tool: string): boolean {
    const { allowTab, multiTab } = this.#tools.get(tool).data
    return allowTab && (multiTab || !this.#layout.tabs.some((tab) => tab.tool === tool))
  }

  #permitted(placed: Placed): boolean {
    const data = this.#tools.all.get(placed.tool)?.data
    if (!data || !isTab(placed)) return data?.allowDialog ?? false
    return data.allowTab && (data.multiTab || this.#layout.preferredTabs(placed.tool)[0] === placed)
  }

  async #reveal(placed: Placed): Promise<void> {
    this.#layout.activate(placed)
    this.#options.onChange?.({ kind: isTab(placed) ? 'tab' : 'dialog', id: placed.id })
    await this.#drawings.draw(placed)
    await this.#changed()
  }

  /** A change to one tool's tab can hide or uncover another's, so all that have a surface are told. */
  async #changed(...also: string[]): Promise<void> {
    this.#options.onChange?.()
    const tools = new Set([...also, ...this.#layout.all.map(({ tool }) => tool)])
    await Promise.all([...tools].map((tool) => this.#drawings.sync(tool)))
    this.#options.onChange?.()
  }

  #describe(placed: Placed): SurfaceState<Shown> {
    const { addon, data } = this.#tools.get(placed.tool)
    const {
      view,
      error,
      title = this.#tools.text(placed.tool, data.tabTitle),
    } = this.#drawings.of(placed)
    return { id: placed.id, addon, tool: placed.tool, title, icon: data.tabIcon, view, error }
  }

  #find(id: string): Placed {
    return this.#layout.find(id) ?? closed()
  }

  #tab(id: string): SavedTab {
    return this.#layout.tabs.find((tab) => tab.id === id) ?? closed()
  }
}

function closed(): never {
  throw new AddonError('E_NOT_FOUND', 'That tab or dialog is not open', { hint: 'Open it again.' })
}
