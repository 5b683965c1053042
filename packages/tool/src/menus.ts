import { assertKnownFields, declarationError, isRecord } from '@addons/core/internal'
import type { BaseTool } from './base-tool.js'
import type { MenuEntry, MenuPlace } from './protocol.js'
import { AT_END, type ToolAction, type ToolToolbarItem } from './types.js'

/** An entry of a menu, with what it does. */
export interface Bound {
  entry: MenuEntry
  run(): unknown
}

const FIELDS = ['id', 'title', 'tooltip', 'icon', 'handler']

/** The Tools menu and the toolbar, which are declared once. */
export function declaredMenus(tool: BaseTool): Record<'tools' | 'toolbar', Bound[]> {
  const menu = tool.setupMenu()
  const toolbar = tool.getToolbar()
  if (!isRecord(menu) || 'then' in menu || !Array.isArray(toolbar)) {
    throw declarationError(
      `The menu or toolbar of ${tool.id} has the wrong shape`,
      'Return actions by id from setupMenu(), and a list from getToolbar(). Neither may be async.',
    )
  }
  const buttons = toolbar.map((item, index) => bind(tool, item?.id || String(index), item))
  if (new Set(buttons.map(({ entry }) => entry.id)).size < buttons.length) {
    throw declarationError(`Two toolbar items of ${tool.id} have one id`, 'Give each its own.')
  }
  const tools = Object.entries(menu).map(([id, action]) => bind(tool, id, action))
  return { tools, toolbar: buttons }
}

/** The [+] menu or a tab's menu, which are made each time that they open. */
export async function tabMenu(tool: BaseTool, place: MenuPlace): Promise<Bound[]> {
  const bound: Bound[] = []
  let separated = false
  const addAction = (action: ToolAction): void => {
    // With the title in the id, a click on a menu that has since changed runs nothing else.
    const item = bind(tool, `${bound.length}:${JSON.stringify(action?.title)}`, action)
    bound.push(separated ? { ...item, entry: { ...item.entry, separated } } : item)
    separated = false
  }
  const addSeparator = (): void => {
    separated = bound.length > 0
  }
  if (place.menu === 'tab') await tool.populateTabMenu({ addAction, addSeparator }, place.tab)
  if (place.menu === 'add' && tool.canAddTab()) {
    for (const action of await tool.getTabMenu(AT_END, place.column, tool)) addAction(action)
  }
  return bound
}

function bind(tool: BaseTool, id: string, action: ToolToolbarItem): Bound {
  if (isRecord(action)) assertKnownFields(`An action of ${tool.id}`, action, FIELDS)
  if (!action?.title || typeof action.handler !== 'function') {
    throw declarationError(
      `An action of ${tool.id} lacks a title or a handler`,
      'Give it both, as in { title: "menu.open", handler: this.onMenuAction }.',
    )
  }
  const { title, tooltip, icon } = action
  return { entry: { id, title, tooltip, icon }, run: () => action.handler.call(tool) }
}
