import type { Piece, ReadContext } from '@addons/loader'
import { unreadable } from '../documents/file.js'
import { readHtml } from '../documents/html.js'
import type { Page } from './fetch-page.js'

/** Reads what a web address served, by its media type or, where that says nothing, its extension. */
export async function readPage(page: Page, context: ReadContext): Promise<Piece[]> {
  const bytes = Buffer.from(page.bytes)
  const text = page.text?.replace(/\r\n?/g, '\n')
  const isVague = /^(text\/plain|\w+\/octet-stream)$/.test(page.type)
  const format = isVague ? new URL(page.url).pathname.toLowerCase() : page.type
  if (/[/.]pdf$/.test(format)) return (await import('../documents/pdf.js')).readPdf(bytes, context)
  if (/wordprocessingml|\.docx$/.test(format))
    return (await import('../documents/docx.js')).readDocx(bytes)
  if (/spreadsheetml|\.xlsx$/.test(format))
    return (await import('../documents/xlsx.js')).readXlsx(bytes)
  if (text === undefined) {
    throw unreadable(`it is ${page.type}, and not text`, 'Download it, and load the file.')
  }
  if (/[/.][ct]sv$|tab-separated/.test(format))
    return (await import('../documents/csv.js')).readCsv(text)
  if (/[/.+]json$/.test(format)) return (await import('../documents/json.js')).readJson(text)
  if (/markdown$|\.md$/.test(format))
    return (await import('../documents/markdown.js')).readMarkdown(text)
  if (!page.type.includes('html')) return [{ text }]
  const read = readHtml(text, page.url)
  if (read.text) return [{ text: read.text, metadata: { title: read.title } }]
  throw unreadable(
    'it has no text until its scripts run',
    'Save it from a browser, and load the file.',
  )
}
