import type { MaybePromise, Text } from '@addons/core'
import type { Html, View } from '@addons/core/view'

/** What `onMenuAction` opens. A surface that is not allowed never falls back to the other. */
export const ToolMenuAction = {
  ALWAYS_DIALOG: 'always_dialog',
  ALWAYS_TAB: 'always_tab',
  DIALOG_IF_TAB_EXISTS: 'dialog_if_tab_exists',
  TAB_IF_EXISTS: 'tab_if_exists',
} as const
export type ToolMenuAction = (typeof ToolMenuAction)[keyof typeof ToolMenuAction]

/** The left column, or the right. */
export type Column = 0 | 1

/** A tool's tab. */
export interface Tab {
  id: string
  /** The lowest number from 1 that no other tab of the tool had. It lasts, so key documents by it. */
  dataId: number
  columnIdx: Column
  title: string
  /** The name that the user gave it, which comes before the tool's. */
  customName?: string
}

/** An entry of a menu. Each text is a translation key, plain text, or texts by language. */
export interface ToolAction {
  title: Text
  tooltip?: Text
  /** The name of an icon, such as `folder`. */
  icon?: string
  /** Runs with the tool as `this`, so `handler: this.openTab` works. */
  handler(): unknown
}

/** A button on the rail. */
export interface ToolToolbarItem extends ToolAction {
  /** Tells several buttons of one tool apart. */
  id?: string
}

/** The menu of an open tab, as `populateTabMenu` fills it. */
export interface TabMenu {
  addAction(action: ToolAction): void
  addSeparator(): void
}

/** The tab bar whose [+] menu is open. */
export interface TabCaller {
  addTab(idx: number, columnIdx: Column): Promise<Tab | undefined>
}

/** A dialog. Its title is a translation key; by default, the tool's name. */
export interface Dialog {
  title?: Text
  view: View | Html
}

/** Static dialogs by key. A function makes its dialog afresh for each opening. */
export type Dialogs = Record<string, Dialog | (() => MaybePromise<Dialog>)>

/** Where a runtime is shown. */
export type SurfacePlace = { tab: Tab } | { dialogId: string }

/** The position that stands for the end of a column. */
export const AT_END = -2
