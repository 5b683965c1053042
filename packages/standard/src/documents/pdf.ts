import { setImmediate } from 'node:timers/promises'
import type { Piece, ReadContext } from '@addons/loader'
import { getDocumentProxy } from 'unpdf'
import { unreadable } from './file.js'

const OCR = 'Run it through text recognition (OCR) first.'

/** A piece for each page that has text. */
export async function readPdf(bytes: Buffer, { signal, warn }: ReadContext): Promise<Piece[]> {
  const pdf = await open(bytes)
  try {
    const pieces: Piece[] = []
    const blank: number[] = []
    for (let page = 1; page <= pdf.numPages; page++) {
      // The parser never yields by itself, so a time-out could not be heard.
      await setImmediate(undefined, { signal })
      const { items } = await (await pdf.getPage(page)).getTextContent()
      const text = items
        .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
        .join('')
        .trim()
      if (text) pieces.push({ text, metadata: { page } })
      else blank.push(page)
    }
    if (pieces.length === 0) throw unreadable('it has no text, and is probably scanned', OCR)
    if (blank.length > 0) {
      const pages = blank.slice(0, 10).join(', ') + (blank.length > 10 ? ', …' : '')
      warn(`pages with no text, blank or scanned, were left out: ${pages}`)
    }
    return pieces
  } finally {
    await pdf.destroy()
  }
}

async function open(bytes: Buffer): ReturnType<typeof getDocumentProxy> {
  if (!bytes.subarray(0, 1024).includes('%PDF-')) {
    throw unreadable('it is not a PDF', 'Give it the extension of its real format.')
  }
  try {
    // The parser takes over the memory that it is given, and would print its warnings.
    return await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 })
  } catch (error) {
    throw (error as Error).name === 'PasswordException'
      ? unreadable('it is encrypted', 'Save a copy with no password.')
      : unreadable('it is damaged or cut short', 'Download or export it again.')
  }
}
