import type { Piece } from '@addons/loader'
import { readMarkdown } from '../../documents/markdown.js'
import { TextFormatLoader } from '../../documents/text-loader.js'

/** Reads Markdown, section by section. */
export class MarkdownLoader extends TextFormatLoader {
  override extensions = ['md', 'markdown', 'mdx']

  protected parse(text: string): Piece[] {
    return readMarkdown(text)
  }
}
