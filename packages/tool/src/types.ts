import type { MaybePromise, Text } from '@addons/core/internal'
import type { Html, View } from '@addons/core/internal/view'

/** What `onMenuAction` opens. A surface that is not allowed never falls back to the other. */
export const ToolMenuAction = {
  /** The dialog. */
  ALWAYS_DIALOG: 'always_dialog',
  /** The preferred tab, or a new one. */
  ALWAYS_TAB: 'always_tab',
  /** A new tab if there is none, else the dialog. */
  DIALOG_IF_TAB_EXISTS: 'dialog_if_tab_exists',
  /** The preferred tab if there is one, else the dialog. */
  TAB_IF_EXISTS: 'tab_if_exists',
} as const
/** One of the values of `ToolMenuAction`. */
export type ToolMenuAction = (typeof ToolMenuAction)[keyof typeof ToolMenuAction]

/** The left column, or the right. */
export type Column = 0 | 1

/** A tool's tab. */
export interface Tab {
  /** Unique among all tabs and dialogs. */
  id: string
  /** The lowest number from 1 that no other tab of the tool had. It lasts, so key documents by it. */
  dataId: number
  /** The column that it is in. */
  columnIdx: Column
  /** The words on it. */
  title: string
  /** The name that the user gave it, which comes before the tool's. */
  customName?: string
}

/** An entry of a menu. Each text is a translation key, plain text, or texts by language. */
export interface ToolAction {
  /** The words on it. */
  title: Text
  /** Shown when the pointer rests on it. */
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
  /** Adds an entry. */
  addAction(action: ToolAction): void
  /** Draws a line above the next entry. */
  addSeparator(): void
}

/** The tab bar whose [+] menu is open. */
export interface TabCaller {
  /** Makes a tab of the tool, at a position in a column. */
  addTab(idx: number, columnIdx: Column): Promise<Tab | undefined>
}

/** A window that floats over any page. */
export interface Dialog {
  /** A translation key, plain text, or texts by language. By default, the tool's name. */
  title?: Text
  /** What it shows. */
  view: View | Html
}

/** Static dialogs by key. A function makes its dialog afresh for each opening. */
export type Dialogs = Record<string, Dialog | (() => MaybePromise<Dialog>)>

/** Where a runtime is shown. */
export type SurfacePlace =
  | {
      /** The tab that shows it. */
      tab: Tab
    }
  | {
      /** The dialog that shows it. */
      dialogId: string
    }

/** The position that stands for the end of a column. */
export const AT_END = -2
