import type { Piece } from '@addons/loader'
import mammoth from 'mammoth'
import { unreadable } from './file.js'
import { readHtml } from './html.js'
import { checkOfficeFile } from './office.js'

/** The text of a Word document, with its headings, lists, tables and footnotes. */
export async function readDocx(buffer: Buffer): Promise<Piece[]> {
  await checkOfficeFile(buffer, 'DOCX')
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }))
  const { value } = await mammoth.convertToHtml({ buffer }, { convertImage })
  const { text } = readHtml(value)
  if (text || !value.includes('<img')) return [{ text }]
  throw unreadable('it has pictures and no text', 'Run it through text recognition (OCR) first.')
}
