import type { ErrorData, MaybePromise } from '@addons/core/internal'
import type { Contributions, ViewData } from '@addons/core/internal/view'
import type { Column, Tab } from '../types.js'

/** What a workspace needs from the app that shows it. `Shown` is that app's form of an open view. */
export interface WorkspaceOptions<Shown> {
  /** The host or kernel whose tools are shown. */
  source: Contributions
  /** The user's language. */
  lang(): string
  /** The text of an add-on's key, or the key itself. */
  translate(addon: string, key: string): string
  /** Takes a view that a tool has opened. */
  show(addon: string, view: ViewData): MaybePromise<Shown>
  /** Releases such a view. */
  hide(view: Shown): unknown
  /** What was thrown, as the user may see it. */
  describe(thrown: unknown): ErrorData
  /** Hears each change. `revealed` is the tab or dialog that should come into view. */
  onChange?(revealed?: { kind: 'tab' | 'dialog'; id: string }): void
}

/** What choosing an entry does. It is passed to `run`. */
export type Choice =
  | {
      /** The Tools menu or the rail. */
      menu: 'tools' | 'toolbar'
      /** The tool's name in the workspace. */
      tool: string
      /** The id of the entry. */
      id: string
    }
  | {
      /** A [+] menu. */
      menu: 'add'
      /** The tool's name in the workspace. */
      tool: string
      /** The column whose menu it is. */
      column: Column
      /** The id of the entry. The automatic one has none. */
      id?: string
    }
  | {
      /** A tab's menu. */
      menu: 'tab'
      /** The id of the tab. */
      tab: string
      /** The id of the entry. */
      id: string
    }

/** An entry of a menu or the toolbar, in the user's language. */
export interface MenuItem {
  /** Unique in its menu. */
  key: string
  /** The words on it. */
  title: string
  /** Shown when the pointer rests on it. */
  tooltip?: string
  /** The name of an icon. */
  icon?: string
  /** A line is drawn above it. */
  separated?: boolean
  /** What to pass to `run`. */
  choice: Choice
}

/** A column's [+] menu: the tools' own entries, then the automatic ones. */
export interface AddMenu {
  /** What the tools' `getTabMenu` gave. */
  actions: MenuItem[]
  /** One for each tool that can have another tab. */
  tools: MenuItem[]
}

/** What a tab and a dialog share. With neither `view` nor `error`, it is being drawn. */
export interface SurfaceState<Shown> {
  /** Unique among all tabs and dialogs. */
  id: string
  /** The id of the add-on that draws it. */
  addon: string
  /** Its tool's name in the workspace. */
  tool: string
  /** The words on it. */
  title: string
  /** The name of an icon, or empty. */
  icon: string
  /** What it shows. */
  view?: Shown
  /** Why it could not be drawn. */
  error?: ErrorData
}

/** A tab, as it is shown. */
export interface TabState<Shown> extends SurfaceState<Shown>, Tab {
  /** Shown when the pointer rests on it. */
  tooltip: string
  /** Whether it is the one in front in its column. */
  selected: boolean
}

/** A dialog, as it is shown. */
export interface DialogState<Shown> extends SurfaceState<Shown> {
  /** The id that its tool knows it by. */
  dialogId: string
}

/** All that a page shows. */
export interface WorkspaceState<Shown> {
  /** The Tools menu. */
  menu: MenuItem[]
  /** The buttons on the rail. */
  toolbar: MenuItem[]
  /** Whether any tool permits tabs. */
  offersTabs: boolean
  /** In column order, then left to right. */
  tabs: TabState<Shown>[]
  /** The tab that was selected last. It is the one in view when there is room for one column. */
  activeTab?: string
  /** From back to front. */
  dialogs: DialogState<Shown>[]
}
