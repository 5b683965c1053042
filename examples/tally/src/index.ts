import {
  BaseTool,
  type Dialogs,
  type Html,
  html,
  type Tab,
  type TabMenu,
  type ToolAction,
  type ToolToolbarItem,
  type View,
} from '@addons/tool'

/** A counter in each tab, and their total in a dialog. The counts last until the add-on stops. */
export class Tally extends BaseTool {
  override allowTab = true
  override tabTitle = 'title'
  override tabIcon = 'tally-5'

  readonly #counts = new Map<string, number>()

  override getToolbar(): ToolToolbarItem[] {
    return [{ title: 'title', icon: this.tabIcon, handler: this.openTab }]
  }

  override setupMenu(): Record<string, ToolAction> {
    return { total: { title: 'total', icon: 'sigma', handler: this.onMenuAction } }
  }

  override setupDialogs(): Dialogs {
    const total = (): number => [...this.#counts.values()].reduce((sum, count) => sum + count, 0)
    return { total: { title: 'total', view: { html: () => html`<h1>${total()}</h1>` } } }
  }

  override asTab({ id }: Tab): View {
    const draw = (): Html => html`
      <h1>${this.#counts.get(id) ?? 0}</h1>
      <button class="primary" data-action="add">${this.trans('add')}</button>
      <button data-action="reset">${this.trans('reset')}</button>`
    const set = (count: number): Html => {
      this.#counts.set(id, count)
      return draw()
    }
    return {
      html: draw,
      actions: { add: () => set((this.#counts.get(id) ?? 0) + 1), reset: () => set(0) },
    }
  }

  override getTabTitle({ dataId }: Tab): string {
    return this.trans('numbered', { number: dataId })
  }

  override populateTabMenu(menu: TabMenu): void {
    menu.addAction({ title: 'total', icon: 'sigma', handler: this.openDialog })
  }
}
