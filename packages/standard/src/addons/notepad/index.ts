import { join } from 'node:path'
import { bringTexts } from '@addons/core'
import {
  BaseTool,
  type Column,
  type Dialogs,
  type Tab,
  type TabCaller,
  type ToolAction,
  type ToolToolbarItem,
  type View,
} from '@addons/tool'
import { texts } from '../../locale/texts.js'
import { type Edit, Editor } from './editor.js'
import { notePage } from './page.js'

/** Numbered notes in tabs, and a quick one in a dialog. Each is a text file, which closing it keeps. */
export class Notepad extends BaseTool {
  override allowTab = true
  override hideInTabTools = true
  override tabTitle = 'notepad.title'
  override tabIcon = 'notebook-pen'

  #work: Promise<unknown> = Promise.resolve()

  constructor() {
    super()
    bringTexts(this, texts)
  }

  override getToolbar(): ToolToolbarItem[] {
    return [{ title: 'notepad.title', icon: this.tabIcon, handler: this.openTab }]
  }

  override setupMenu(): Record<string, ToolAction> {
    return { quick: { title: 'notepad.quick', icon: 'sticky-note', handler: this.onMenuAction } }
  }

  override setupDialogs(): Dialogs {
    return { quick: () => ({ title: 'notepad.quick', view: this.#view('quick') }) }
  }

  override getTabMenu(idx: number, columnIdx: Column, caller: TabCaller): ToolAction[] {
    return [
      { title: 'notepad.add', icon: this.tabIcon, handler: () => caller.addTab(idx, columnIdx) },
    ]
  }

  override async getTabTitle(tab: Tab): Promise<string> {
    const title = await super.getTabTitle(tab)
    return tab.dataId === 1 ? title : `${title} ${tab.dataId}`
  }

  override asTab({ dataId }: Tab): View {
    return this.#view(String(dataId))
  }

  override async onExit(): Promise<void> {
    await this.#work
  }

  #view(name: string): View {
    const editor = new Editor(join(this.dataDir, `${name}.txt`))
    return {
      html: async () => notePage(await this.#inTurn(() => editor.read()), (key) => this.trans(key)),
      actions: {
        save: (edit: Edit) => {
          editor.take(edit)
          return this.#inTurn(() => editor.write())
        },
      },
    }
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#work.then(task)
    this.#work = done.catch(() => {})
    return done
  }
}
