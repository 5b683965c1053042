import { basename } from 'node:path'
import { type Html, html } from '@addons/file-preview'
import { unicodeOf } from '../../documents/text.js'
import { CODE_STYLE, loadColourer } from '../../previews/code.js'
import { type Excerpt, readStart, TextFormatPreview } from '../../previews/text-format.js'

const SNIFFED_BYTES = 8192

/** Shows any file that is text, and source code in colour. */
export class TextPreview extends TextFormatPreview {
  override async accepts(path: string): Promise<boolean> {
    const start = await readStart(path, SNIFFED_BYTES)
    if (unicodeOf(start)?.startsWith('utf-16')) return true
    return !start.includes(0) && start.toString('latin1', 0, 5) !== '%PDF-'
  }

  protected async draw({ path, text }: Excerpt): Promise<Html> {
    const colour = await loadColourer()
    const language = basename(path).split('.').at(-1) ?? ''
    return html`${CODE_STYLE}
      <style>pre { margin: 0; padding: 0; background: none; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4 }</style>
      <pre><code>${colour(text, language)}</code></pre>`
  }
}
