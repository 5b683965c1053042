import {
  assertOneOf,
  declarationError,
  EVENT_POINT,
  EVERY_EVENT,
  type Event,
  type Kind,
  TICK_POINT,
} from '@addons/core/internal'
import { declareViews, VIEW_POINT } from '@addons/core/internal/view'
import type { BaseTool } from './base-tool.js'
import { Frontend } from './frontend.js'
import { declaredMenus } from './menus.js'
import { TOOL_POINT, type ToolData, type ToolRequest, WORKSPACE_SERVICE } from './protocol.js'
import { TOOL } from './state.js'
import { ToolMenuAction } from './types.js'

const TICK_MS = { onUpdate: 100, onPostUpdate: 1000 } as const

const FIELDS = {
  boolean: ['allowTab', 'allowDialog', 'multiTab', 'multiDialog', 'hideInTabTools'],
  string: ['dialogId', 'dialogOpener', 'tabIcon'],
} as const

/** How a host runs add-ons of type `tool`. */
export const toolKind: Kind<BaseTool> = {
  type: 'tool',
  base: 'BaseTool',
  points: [TOOL_POINT, VIEW_POINT],
  services: [WORKSPACE_SERVICE],
  onDemand: [
    ...['setupMenu', 'getToolbar', 'setupDialogs', 'setupTheme', 'onReload', 'onExit'],
    ...['asTab', 'getTabTitle', 'getTabTooltip', 'getTabMenu', 'populateTabMenu'],
    ...['onMenuAction', 'openTab', 'addTab', 'closeTab', 'canOpenTab', 'canAddTab'],
    ...['open', 'openDialog', 'showDialog', 'closeDialog', 'canOpenDialog', 'canAddDialog'],
    ...['getInstance', 'resolveDialogId', 'createSurface', 'resolveSurface'],
    ...['getLangMappings', 'applyLangMappings'],
  ],

  declare(tool, { overrides }) {
    check(tool, overrides)
    tool[TOOL].begin()
    const menus = declaredMenus(tool)
    const { allowTab, allowDialog, multiTab, hideInTabTools, tabIcon } = tool
    const data: ToolData = {
      name: tool.id,
      tabTitle: tool.tabTitle || tool.name,
      ...{ tabIcon, allowTab, allowDialog, multiTab, hideInTabTools },
      hasTabMenu: overrides.has('getTabMenu'),
      menu: menus.tools.map(({ entry }) => entry),
      toolbar: menus.toolbar.map(({ entry }) => entry),
    }
    const frontend = new Frontend(tool, menus)
    tool.contribute(TOOL_POINT, data, (request: ToolRequest) => frontend.answer(request))
    declareViews(tool)
    if (overrides.has('handle')) {
      const listener = { name: EVERY_EVENT, early: true }
      tool.contribute(EVENT_POINT, listener, (event: Event) => tool.handle(event))
    }
    for (const name of ['onUpdate', 'onPostUpdate'] as const) {
      if (overrides.has(name))
        tool.contribute(TICK_POINT, { name, every: TICK_MS[name] }, () => tool[name]())
    }
    tool[TOOL].phase = 'starting'
  },

  async start(tool) {
    tool.applyLangMappings()
    tool[TOOL].dialogs = (await tool.setupDialogs()) ?? {}
    await tool.setup()
    await tool.postSetup()
    tool[TOOL].phase = 'running'
  },

  stopHooks: (tool) => [() => tool.onExit()],
}

function check(tool: BaseTool, overrides: ReadonlySet<string>): void {
  const wrong = (name: string, type: string): Error =>
    declarationError(`The field "${name}" of ${tool.id} is not a ${type}`, `Make it a ${type}.`)
  for (const [type, names] of Object.entries(FIELDS)) {
    for (const name of names) {
      if (typeof tool[name] !== type) throw wrong(name, type)
    }
  }
  if (!Array.isArray(tool.dialogTypes)) throw wrong('dialogTypes', 'list')
  for (const name of [
    ...FIELDS.boolean,
    ...FIELDS.string,
    'onMenuClick',
    'dialogTypes',
    'tabTitle',
  ]) {
    const slip = name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
    if (slip in tool) throw declarationError(`${slip} would never be read`, `Rename it to ${name}.`)
  }
  assertOneOf(`The onMenuClick of ${tool.id}`, tool.onMenuClick, Object.values(ToolMenuAction))
  const lacks = (method: string, why: string): Error =>
    declarationError(`${tool.id} has no ${method}()`, `Add it, since ${why}.`)
  if (tool.allowTab && !overrides.has('asTab')) throw lacks('asTab', 'allowTab is true')
  if (tool.dialogTypes.length > 0 && !overrides.has('getInstance'))
    throw lacks('getInstance', 'it lists dialogTypes')
  if (typeof Reflect.get(tool, tool.dialogOpener) !== 'function')
    throw lacks(tool.dialogOpener, 'dialogOpener names it')
}
