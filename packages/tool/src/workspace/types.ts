import type { ErrorData, MaybePromise } from '@addons/core'
import type { Contributions, ViewData } from '@addons/core/view'
import type { Column, Tab } from '../types.js'

/** What a workspace needs from the app that shows it. `Shown` is that app's form of an open view. */
export interface WorkspaceOptions<Shown> {
  source: Contributions
  lang(): string
  translate(addon: string, key: string): string
  show(addon: string, view: ViewData): MaybePromise<Shown>
  hide(view: Shown): unknown
  describe(thrown: unknown): ErrorData
  /** Hears each change. `revealed` is the tab or dialog that should come into view. */
  onChange?(revealed?: { kind: 'tab' | 'dialog'; id: string }): void
}

/** What choosing an entry does. It is passed to `run`. */
export type Choice =
  | { menu: 'tools' | 'toolbar'; tool: string; id: string }
  | { menu: 'add'; tool: string; column: Column; id?: string }
  | { menu: 'tab'; tab: string; id: string }

/** An entry of a menu or the toolbar, in the user's language. */
export interface MenuItem {
  /** Unique in its menu. */
  key: string
  title: string
  tooltip?: string
  icon?: string
  /** A line is drawn above it. */
  separated?: boolean
  choice: Choice
}

/** A column's [+] menu: the tools' own entries, then the automatic ones. */
export interface AddMenu {
  actions: MenuItem[]
  tools: MenuItem[]
}

/** What a tab and a dialog share. With neither `view` nor `error`, it is being drawn. */
export interface SurfaceState<Shown> {
  id: string
  addon: string
  tool: string
  title: string
  icon: string
  view?: Shown
  error?: ErrorData
}

/** A tab, as it is shown. */
export interface TabState<Shown> extends SurfaceState<Shown>, Tab {
  tooltip: string
  /** Whether it is the one in front in its column. */
  selected: boolean
}

/** A dialog, as it is shown. */
export interface DialogState<Shown> extends SurfaceState<Shown> {
  dialogId: string
}

/** All that a page shows. */
export interface WorkspaceState<Shown> {
  menu: MenuItem[]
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
