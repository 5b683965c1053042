// The plain data that passes between a tool and the workspace that shows it.
import { allow, definePoint, defineService, type Text } from '@addons/core'
import type { ViewData } from '@addons/core/internal/view'
import type { Column, Tab } from './types.js'

/** Where tools are contributed. */
export const TOOL_POINT = definePoint<ToolData, ToolRequest>('tool', { sandbox: {} })

/** The service by which a tool reaches the workspace. */
export const WORKSPACE_SERVICE = defineService<WishRequest, WishOutcome>('workspace', {
  sandbox: allow,
})

/** An entry of a menu or the toolbar, without its handler. */
export interface MenuEntry {
  id: string
  title: Text
  tooltip?: Text
  icon?: string
  /** A line is drawn above it. */
  separated?: boolean
}

/** What a tool declares: enough to draw the rail without running it. */
export interface ToolData {
  name: string
  tabTitle: Text
  tabIcon: string
  allowTab: boolean
  allowDialog: boolean
  multiTab: boolean
  hideInTabTools: boolean
  /** Whether it adds to the [+] menu. */
  hasTabMenu: boolean
  menu: MenuEntry[]
  toolbar: MenuEntry[]
}

/** What a tool has open, each list with the preferred one first. */
export interface Snapshot {
  /** When it was taken, so that a late snapshot cannot replace a newer one. */
  revision: number
  tabs: Tab[]
  dialogs: { id: string; dialogId: string }[]
  /** Whether a dialog was used after all of the tabs. */
  dialogIsRecent: boolean
}

/** One of the four menus that a tool adds to. */
export type MenuPlace =
  { menu: 'tools' | 'toolbar' } | { menu: 'add'; column: Column } | { menu: 'tab'; tab: Tab }

/** The words on a tab or dialog. */
export interface Caption {
  title: string
  tooltip?: string
}

/** What the workspace asks of a tool. */
export interface ToolMethods {
  /** Takes the snapshot, and gives the captions of the surfaces that this run has drawn. */
  sync(args: object): Promise<Record<string, Caption>>
  reloaded(args: object): Promise<void>
  drawTab(args: { tab: Tab }): Promise<Caption & { view: ViewData }>
  drawDialog(args: {
    id: string
    key: string
    dialogId: string
  }): Promise<Caption & { view: ViewData }>
  list(args: MenuPlace): Promise<MenuEntry[]>
  run(args: MenuPlace & { id: string }): Promise<void>
}

/** One call of `ToolMethods`. */
export interface ToolRequest {
  method: keyof ToolMethods
  args: object
  snapshot: Snapshot
}

/** What a tool asks of the workspace. */
export type Wish =
  | { wish: 'openTab' | 'refresh' }
  | { wish: 'addTab'; index: number; column: Column }
  | { wish: 'showDialog'; key: string; dialogId: string }
  | { wish: 'activate' | 'use' | 'close'; id: string }

/** A wish, as it is sent. */
export type WishRequest = Wish & {
  /** The id of the tool that asks. */
  tool: string
  /** Whether it cannot draw yet, so that nothing may wait for that. */
  starting: boolean
}

/** The answer to a wish. `id` is the surface that it opened. */
export interface WishOutcome {
  id?: string
  snapshot: Snapshot
}
