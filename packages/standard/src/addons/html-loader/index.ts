import type { Piece } from '@addons/loader'
import { getEncoding } from 'encoding-sniffer/sniffer'
import { readHtml } from '../../documents/html.js'
import { TextFormatLoader } from '../../documents/text-loader.js'

/** Reads the text of saved web pages. */
export class HtmlLoader extends TextFormatLoader {
  override extensions = ['html', 'htm', 'xhtml']

  protected parse(html: string): Piece[] {
    const { title, text } = readHtml(html)
    return [{ text, metadata: title ? { title } : {} }]
  }

  protected override declaredEncoding(bytes: Buffer): string | undefined {
    // Only a file that is not UTF-8 comes here, so that answer means that it declares nothing true.
    const encoding = getEncoding(bytes, { defaultEncoding: 'utf-8' })
    return encoding === 'UTF-8' ? undefined : encoding
  }
}
