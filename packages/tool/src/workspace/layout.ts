import { AddonError } from '@addons/core'
import type { Snapshot } from '../protocol.js'
import type { Column, Tab } from '../types.js'

/** A tab as it is stored. */
export interface SavedTab extends Tab {
  /** Its tool's name in the workspace. */
  tool: string
  /** When it was last selected, by a counter. */
  selected: number
  /** When it was last used, by the same counter. */
  used: number
}

export interface OpenDialog {
  id: string
  tool: string
  key: string
  dialogId: string
  used: number
}

export type Placed = SavedTab | OpenDialog

const MOST_SURFACES = 200

export function isTab(placed: Placed): placed is SavedTab {
  return 'columnIdx' in placed
}

/** A tab as its tool sees it. */
export function toTab({ id, dataId, columnIdx, title, customName }: SavedTab): Tab {
  return { id, dataId, columnIdx, title: customName ?? title, customName }
}

/** Which tabs and dialogs are open, where they are, and which are preferred. */
export class Layout {
  /** In column order, then left to right. */
  tabs: SavedTab[] = []
  dialogs: OpenDialog[] = []
  /** Whether there is room for only one column. */
  narrow = false
  #clock = 0

  get all(): Placed[] {
    return [...this.tabs, ...this.dialogs]
  }

  restore(tabs: readonly SavedTab[]): void {
    this.tabs = tabs.map((tab) => ({ ...tab }))
    this.#clock = Math.max(0, ...tabs.map(({ used }) => used))
  }

  find(id: string): Placed | undefined {
    return this.all.find((placed) => placed.id === id)
  }

  /** The tab in front in a column, or in the whole workspace. */
  selected(column?: Column): SavedTab | undefined {
    const tabs = this.tabs.filter(({ columnIdx }) => (column ?? columnIdx) === columnIdx)
    return tabs.sort((a, b) => b.selected - a.selected)[0]
  }

  addTab(tool: string, title: string, column: Column, index: number): SavedTab {
    this.#assertRoom()
    const taken = new Set(this.tabs.filter((tab) => tab.tool === tool).map((tab) => tab.dataId))
    let dataId = 1
    while (taken.has(dataId)) dataId++
    const id = crypto.randomUUID()
    const tab = { id, tool, dataId, title, columnIdx: column, selected: 0, used: 0 }
    this.move(tab, column, index)
    return tab
  }

  addDialog(tool: string, key: string, dialogId: string): OpenDialog {
    this.#assertRoom()
    const dialog = { id: crypto.randomUUID(), tool, key, dialogId, used: 0 }
    this.dialogs.push(dialog)
    return dialog
  }

  /** Puts a tab at a position in a column. A negative one means the end. */
  move(tab: SavedTab, column: Column, index: number): void {
    const columns = [0, 1].map((side) =>
      this.tabs.filter((other) => other !== tab && other.columnIdx === side),
    )
    tab.columnIdx = column
    columns[column]?.splice(index < 0 ? this.tabs.length : index, 0, tab)
    this.tabs = columns.flat()
  }

  use(placed: Placed): void {
    placed.used = ++this.#clock
  }

  activate(placed: Placed): void {
    this.use(placed)
    if (isTab(placed)) placed.selected = placed.used
  }

  remove(placed: Placed): void {
    this.tabs = this.tabs.filter((tab) => tab !== placed)
    this.dialogs = this.dialogs.filter((dialog) => dialog !== placed)
  }

  /** A tool's tabs: first those in view, left to right, then the others by their last use. */
  preferredTabs(tool: string): SavedTab[] {
    const inView = this.narrow ? [this.selected()] : [this.selected(0), this.selected(1)]
    const tabs = this.tabs.filter((tab) => tab.tool === tool)
    const hidden = tabs.filter((tab) => !inView.includes(tab)).sort(byUse)
    return [...tabs.filter((tab) => inView.includes(tab)), ...hidden]
  }

  snapshot(tool: string): Snapshot {
    const tabs = this.preferredTabs(tool)
    const dialogs = this.dialogs.filter((dialog) => dialog.tool === tool).sort(byUse)
    return {
      revision: performance.now(),
      tabs: tabs.map(toTab),
      dialogs: dialogs.map(({ id, dialogId }) => ({ id, dialogId })),
      dialogIsRecent: tabs.every(({ used }) => used < (dialogs[0]?.used ?? 0)),
    }
  }

  #assertRoom(): void {
    if (this.all.length < MOST_SURFACES) return
    throw new AddonError('E_TOO_LARGE', `${MOST_SURFACES} tabs and dialogs are open already`, {
      hint: 'Close some of them.',
    })
  }
}

function byUse(a: Placed, b: Placed): number {
  return b.used - a.used
}
