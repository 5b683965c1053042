import {
  ADDON_TYPE,
  BaseAddon,
  type Event,
  type MaybePromise,
  type Text,
} from '@addons/core/internal'
import type { Html, View } from '@addons/core/internal/view'
import { type LangMapping, setText, textOf } from './lang-mappings.js'
import { TOOL, ToolState } from './state.js'
import {
  AT_END,
  type Column,
  type Dialog,
  type Dialogs,
  type SurfacePlace,
  type Tab,
  type TabCaller,
  type TabMenu,
  type ToolAction,
  ToolMenuAction,
  type ToolToolbarItem,
} from './types.js'

/** An add-on that adds menu actions, toolbar items, tabs and dialogs. `Surface` is its runtime, if it has several. */
export abstract class BaseTool<Surface = unknown> extends BaseAddon {
  /** Permits tabs, which `asTab` draws. */
  allowTab = false
  /** Permits dialogs. */
  allowDialog = true
  /** Permits more than one tab, across both columns. */
  multiTab = true
  /** Permits dialogs with independent ids. */
  multiDialog = false
  /** Leaves out the automatic entry of the [+] menu. */
  hideInTabTools = false
  /** What `onMenuAction` opens. */
  onMenuClick: ToolMenuAction = ToolMenuAction.ALWAYS_DIALOG
  /** The key of the static dialog that `open` shows. By default, the first. */
  dialogId = ''
  /** The types of dialog that `getInstance` makes. */
  dialogTypes: readonly string[] = []
  /** The name of the method that `openDialog` calls. */
  dialogOpener = 'open'
  /** A translation key, or texts by language. By default, the tool's name. */
  tabTitle: Text = ''
  /** The name of an icon, such as `folder`. */
  tabIcon = ''

  /** What this run knows of the workspace. It is not for authors. @hidden */
  readonly [TOOL] = new ToolState()

  /** The type that its manifest names. */
  get [ADDON_TYPE](): string {
    return 'tool'
  }

  /** Runs at start-up, after `start` and `setupDialogs`. */
  setup(): MaybePromise<void> {}

  /** Runs after `setup`. The commands of all enabled plugins can be called. */
  postSetup(): MaybePromise<void> {}

  /** Runs before the tool is first shown, and again once the theme has changed. */
  setupTheme(): MaybePromise<void> {}

  /** Hears every event, before any plugin does. */
  handle(_event: Event): MaybePromise<void> {}

  /** Runs ten times a second. Keep it light. */
  onUpdate(): MaybePromise<void> {}

  /** Runs once a second. */
  onPostUpdate(): MaybePromise<void> {}

  /** Runs on the new object after a reload, before its tabs and dialogs are drawn again. */
  onReload(): MaybePromise<void> {}

  /** Runs when a started tool is disabled, reloaded or closed. */
  onExit(): MaybePromise<void> {}

  /** Entries of the Tools menu, by id. Like the constructor, it only declares. */
  setupMenu(): Record<string, ToolAction> {
    return {}
  }

  /** Buttons on the rail. Like the constructor, it only declares. */
  getToolbar(): ToolToolbarItem[] {
    return []
  }

  /** The static dialogs, by key. */
  setupDialogs(): MaybePromise<Dialogs> {
    return {}
  }

  /** Makes a dialog of one of `dialogTypes`. */
  getInstance(_typeId: string, _dialogId: string): MaybePromise<Dialog | undefined> {
    return undefined
  }

  /** What a tab shows. */
  asTab(_tab: Tab): MaybePromise<View | Html | undefined> {
    return undefined
  }

  /** A tab's title, unless the user has named it. */
  getTabTitle(_tab: Tab): MaybePromise<string> {
    return textOf(this, this.tabTitle || this.name)
  }

  /** A tab's tooltip. */
  getTabTooltip(tab: Tab): MaybePromise<string> {
    return tab.title
  }

  /** Entries for the top level of a column's [+] menu. */
  getTabMenu(_idx: number, _columnIdx: Column, _caller: TabCaller): MaybePromise<ToolAction[]> {
    return []
  }

  /** Adds to the menu of an open tab, above the standard entries. */
  populateTabMenu(_menu: TabMenu, _tab: Tab): MaybePromise<void> {}

  /** Whether tabs are permitted. */
  canOpenTab(): boolean {
    return this.allowTab
  }

  /** Whether dialogs are permitted. */
  canOpenDialog(): boolean {
    return this.allowDialog
  }

  /** Whether tabs are permitted, and more than one. */
  allowsMultipleTabs(): boolean {
    return this.allowTab && this.multiTab
  }

  /** Whether dialogs are permitted, and more than one. */
  allowsMultipleDialogs(): boolean {
    return this.allowDialog && this.multiDialog
  }

  /** Whether another tab may be made now. */
  canAddTab(): boolean {
    return this.canOpenTab() && (this.multiTab || !this.existingTab())
  }

  /** Whether another dialog may be made now. */
  canAddDialog(): boolean {
    return this.canOpenDialog() && (this.multiDialog || this[TOOL].snapshot.dialogs.length === 0)
  }

  /** The preferred tab: one in view, else the last used, else the first. */
  existingTab(): Tab | undefined {
    return this[TOOL].snapshot.tabs[0]
  }

  /** Opens a tab or a dialog, as `onMenuClick` says. */
  async onMenuAction(): Promise<void> {
    const hasTab = this.existingTab() !== undefined
    const wantsTab = {
      [ToolMenuAction.ALWAYS_DIALOG]: false,
      [ToolMenuAction.ALWAYS_TAB]: true,
      [ToolMenuAction.DIALOG_IF_TAB_EXISTS]: !hasTab,
      [ToolMenuAction.TAB_IF_EXISTS]: hasTab,
    }[this.onMenuClick]
    await (wantsTab ? this.openTab() : this.openDialog())
  }

  /** Selects the preferred tab, or makes the first. It does nothing if tabs are not permitted. */
  async openTab(): Promise<Tab | undefined> {
    if (!this.canOpenTab()) return undefined
    return tabOf(this, await this[TOOL].ask(this, { wish: 'openTab' }))
  }

  /** Makes another tab. A tool that may have only one gets that one selected. */
  async addTab(idx: number = AT_END, columnIdx: Column = 0): Promise<Tab | undefined> {
    if (!this.canOpenTab()) return undefined
    return tabOf(
      this,
      await this[TOOL].ask(this, { wish: 'addTab', index: idx, column: columnIdx }),
    )
  }

  /** Closes one of the tool's tabs. */
  async closeTab({ id }: Tab): Promise<void> {
    await this[TOOL].ask(this, { wish: 'close', id })
  }

  /** Has the titles and tooltips of the tool's tabs asked for again. */
  async refreshTabs(): Promise<void> {
    await this[TOOL].ask(this, { wish: 'refresh' })
  }

  /** Calls the method that `dialogOpener` names, if dialogs are permitted. */
  async openDialog(): Promise<void> {
    if (this.canOpenDialog())
      await (Reflect.get(this, this.dialogOpener) as () => unknown).call(this)
  }

  /** The default opener. It shows `dialogId`, else the first static dialog, else the first type. */
  async open(): Promise<void> {
    const [first = this.id] = [...Object.keys(this[TOOL].dialogs), ...this.dialogTypes]
    await this.showDialog(this.dialogId || first)
  }

  /** Opens or focuses a static dialog, or one of `dialogTypes`. Gives the id that it has. */
  async showDialog(key: string, requestedId: string = key): Promise<string | undefined> {
    const dialogId = this.resolveDialogId(requestedId)
    if (dialogId !== undefined) await this[TOOL].ask(this, { wish: 'showDialog', key, dialogId })
    return dialogId
  }

  /** Closes a dialog; by default, the last used. */
  async closeDialog(dialogId?: string): Promise<void> {
    const wanted = dialogId === undefined ? undefined : this.resolveDialogId(dialogId)
    const open = this[TOOL].snapshot.dialogs.find(
      (one) => (wanted ?? one.dialogId) === one.dialogId,
    )
    if (open) await this[TOOL].ask(this, { wish: 'close', id: open.id })
  }

  /** The id that a dialog gets: the one asked for, a singleton's only one, or none if not permitted. */
  resolveDialogId(requestedId?: string): string | undefined {
    if (!this.canOpenDialog()) return undefined
    return (this.multiDialog && requestedId) || this.dialogId || this.id
  }

  /** Says which runtime a tab or dialog shows. It is forgotten when that closes. */
  registerSurface(instance: Surface, place: SurfacePlace): void {
    const dialogId = 'dialogId' in place && this.resolveDialogId(place.dialogId)
    this[TOOL].surfaces.set(instance, dialogId ? { dialogId } : place)
  }

  /** Takes a runtime out of the choice. */
  unregisterSurface(instance: Surface): void {
    this[TOOL].surfaces.delete(instance)
  }

  /** Counts an operation as a use of the runtime's tab or dialog. */
  async markSurfaceUsed(instance: Surface): Promise<void> {
    const id = this[TOOL].surfaceId(instance)
    if (id) await this[TOOL].ask(this, { wish: 'use', id })
  }

  /** Makes and registers a runtime when there is none. By default, it does what the menu action does. */
  async createSurface(): Promise<Surface | undefined> {
    await this.onMenuAction()
    return this[TOOL].preferredSurface() as Surface | undefined
  }

  /** The runtime that an operation should go to. `create` makes one if need be; `activate` shows it. */
  async resolveSurface({ create = false, activate = false } = {}): Promise<Surface | undefined> {
    let instance = this[TOOL].preferredSurface() as Surface | undefined
    if (instance === undefined && create) instance = await this.createSurface()
    const id = this[TOOL].surfaceId(instance)
    if (id && activate) await this[TOOL].ask(this, { wish: 'activate', id })
    return instance
  }

  /** Sets a field of `target`, or calls its method, with a key's text: now, and in each new language. */
  addLangMapping<Target extends object>(
    target: Target,
    key: string,
    setter = 'title',
    onApply?: (text: string) => void,
  ): Target {
    // A declared menu keeps the key, which the workspace translates without running the tool.
    const declaring = this[TOOL].phase === 'declaring'
    const text = declaring ? key : this.trans(key)
    setText({ target, setter }, text)
    if (!declaring) onApply?.(text)
    this[TOOL].mappings.add(target, setter, { key, onApply })
    return target
  }

  /** More mappings, asked for each time that they are applied. */
  getLangMappings(): LangMapping[] {
    return []
  }

  /** Applies every mapping again. It is called for you when the language changes. */
  applyLangMappings(): void {
    this[TOOL].mappings.apply((key) => this.trans(key))
    for (const mapping of this.getLangMappings()) setText(mapping, this.trans(mapping.key))
  }
}

function tabOf(tool: BaseTool, id: string | undefined): Tab | undefined {
  return tool[TOOL].snapshot.tabs.find((tab) => tab.id === id)
}
