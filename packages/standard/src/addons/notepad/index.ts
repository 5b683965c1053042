import { join } from 'node:path'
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
import { type Edit, Editor } from './editor.js'
import { notePage } from './page.js'
import { WORDS } from './words.js'

/** Numbered notes in tabs, and a quick one in a dialog. Each is a text file, which closing it keeps. */
export class Notepad extends BaseTool {
  override allowTab = true
  override hideInTabTools = true
  override tabTitle = WORDS.title
  override tabIcon = 'notebook-pen'

  #work: Promise<unknown> = Promise.resolve()

  override getToolbar(): ToolToolbarItem[] {
    return [{ title: WORDS.title, icon: this.tabIcon, handler: this.openTab }]
  }

  override setupMenu(): Record<string, ToolAction> {
    return { quick: { title: WORDS.quick, icon: 'sticky-note', handler: this.onMenuAction } }
  }

  override setupDialogs(): Dialogs {
    return { quick: () => ({ title: WORDS.quick, view: this.#view('quick') }) }
  }

  override getTabMenu(idx: number, columnIdx: Column, caller: TabCaller): ToolAction[] {
    return [{ title: WORDS.add, icon: this.tabIcon, handler: () => caller.addTab(idx, columnIdx) }]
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
      html: async () =>
        notePage(await this.#inTurn(() => editor.read()), this.host.settings.get('lang')),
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
