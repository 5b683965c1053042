import { homedir } from 'node:os'
import { isAbsolute } from 'node:path'
import { bringTexts } from '@addons/core'
import { FOLDER_POINT } from '@addons/file-preview/folder'
import { AddonError, BaseTool, ToolMenuAction, type ToolToolbarItem, type View } from '@addons/tool'
import { isOperators } from '../../caller.js'
import { texts } from '../../locale/texts.js'
import { list } from './listing.js'
import { browserPage } from './page.js'
import { WORDS } from './script.js'

/** Browses one folder. The console shows the preview of a selected file beside it. */
export class Files extends BaseTool {
  override allowTab = true
  override allowDialog = false
  override onMenuClick = ToolMenuAction.ALWAYS_TAB
  override tabTitle = 'files.title'
  override tabIcon = 'folder'

  /** The setting that says which folder is shown. */
  folder = this.addOption('folder', 'text', {
    label: 'Folder',
    description: 'The full path of the folder to browse. Nothing outside it can be reached.',
  })

  constructor() {
    super()
    bringTexts(this, texts)
    this.contribute(FOLDER_POINT, {}, () => this.#root())
  }

  override getToolbar(): ToolToolbarItem[] {
    return [{ title: this.tabTitle, icon: this.tabIcon, handler: this.openTab }]
  }

  override asTab(): View {
    return {
      html: browserPage(this.#folder ? undefined : this.dataDir),
      actions: {
        list: ({ path }) => list(this.#root(), String(path ?? '')),
        words: () => Object.fromEntries(WORDS.map((name) => [name, this.trans(`files.${name}`)])),
      },
    }
  }

  /** A tenant could name any folder on the operator's machine, and so gets only its own. */
  get #folder(): string | undefined {
    return isOperators() ? this.folder.value : undefined
  }

  #root(): string {
    const chosen = this.#folder?.replace(/^~(?=$|[\\/])/, homedir) || this.dataDir
    if (isAbsolute(chosen)) return chosen
    // It would name another folder each time that the host started somewhere else.
    throw new AddonError('E_FILE_UNREADABLE', `The folder "${chosen}" is not a full path`, {
      hint: 'Give all of it.',
      fixes: [{ action: 'set', addon: this.id, option: 'folder' }],
    })
  }
}
