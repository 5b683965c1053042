import { AddonError } from '@addons/core'
import { Parser } from 'htmlparser2'

const MOST_LEVELS = 5000
const names = (list: string): Set<string> => new Set(list.split(' '))
const UNREAD = names('script style template noscript nav svg iframe select button title')
const UNREAD_ROLES = names('navigation search menu menubar')
const PARAGRAPHS = names('p h1 h2 h3 h4 h5 h6 pre blockquote table dl figure hr section article')
const LINES = names(
  'div li ul ol tr dt dd caption figcaption header footer main aside address form details summary',
)

interface Element {
  name: string
  unread: boolean
  preformatted: boolean
  inCell: boolean
  /** The list that it is in. */
  list?: { depth: number; next?: number }
}

/** The title and the readable text of a page. Headings, lists, tables and code keep their shape. */
export function readHtml(html: string, url?: string): { title: string; text: string } {
  const page = new Page()
  new Parser(page).end(html)
  return { title: page.title.replace(/\s+/g, ' ').trim() || (url ?? ''), text: page.text }
}

/** Hears the parser, and writes plain text in the manner of Markdown. */
class Page {
  title = ''
  readonly #parts: string[] = []
  readonly #open: Element[] = [{ name: '', unread: false, preformatted: false, inCell: false }]
  // What stands between the last text and the next is held back, so that empty elements leave nothing.
  #breaks = 0
  #marker = ''
  #space = false
  #cells = 0

  get text(): string {
    return this.#parts.join('').trimEnd()
  }

  get #current(): Element {
    return this.#open.at(-1) as Element
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    if (this.#open.length > MOST_LEVELS) {
      throw new AddonError('E_TOO_LARGE', `its HTML is nested more than ${MOST_LEVELS} deep`, {
        hint: 'Save the page as text or PDF.',
      })
    }
    const element = { ...this.#current, name }
    element.unread ||= isUnread(name, attributes)
    this.#open.push(element)
    if (element.unread) return
    this.#separate(element)
    if (name === 'br' && !element.inCell) this.#breaks = Math.min(this.#breaks + 1, 2)
    else if (name === 'img' && attributes.alt) this.ontext(` ${attributes.alt} `)
    else if (name === 'pre') element.preformatted = true
    else if (name === 'table') element.inCell = false
    else if (name === 'tr') this.#cells = 0
    else if (name === 'td' || name === 'th') {
      if (this.#cells++ > 0) this.#marker += ' | '
      element.inCell = true
    } else if (name === 'ul' || name === 'ol') {
      const next = name === 'ol' ? Number(attributes.start) || 1 : undefined
      element.list = { depth: (element.list?.depth ?? -1) + 1, next }
    } else if (!element.inCell) this.#marker = markerOf(element) ?? this.#marker
  }

  onclosetag(): void {
    const element = this.#open.pop() as Element
    if (element.unread) return
    this.#separate(element)
    if (!element.inCell && /^(tr|li|h\d)$/.test(element.name)) this.#marker = ''
  }

  ontext(raw: string): void {
    const { name, unread, preformatted } = this.#current
    if (name === 'title' && !this.#open.at(-2)?.unread) this.title += raw
    if (unread) return
    const text = preformatted ? raw.replace(/\r\n?/g, '\n') : raw.replace(/\s+/g, ' ').trim()
    this.#space ||= !preformatted && /^\s/.test(raw)
    if (text === '') return
    const gap = '\n'.repeat(this.#breaks) || (this.#space && !this.#marker ? ' ' : '')
    this.#parts.push(this.#parts.length > 0 ? gap : '', this.#marker, text)
    this.#breaks = 0
    this.#marker = ''
    this.#space = !preformatted && /\s/.test(raw.slice(-1))
  }

  #separate({ name, inCell, list }: Element): void {
    const isParagraph = PARAGRAPHS.has(name) || (!list && /^[uo]l$/.test(name))
    if (!isParagraph && !LINES.has(name) && !(inCell && name === 'br')) return
    if (inCell) this.#space = true
    else this.#breaks = Math.max(this.#breaks, isParagraph && !list ? 2 : 1)
  }
}

function isUnread(
  name: string,
  { role = '', hidden, style = '' }: Record<string, string>,
): boolean {
  return (
    UNREAD.has(name) ||
    UNREAD_ROLES.has(role) ||
    (hidden !== undefined && hidden !== 'until-found') ||
    /display:\s*none/i.test(style)
  )
}

function markerOf({ name, list }: Element): string | undefined {
  if (/^h[1-6]$/.test(name)) return `${'#'.repeat(Number(name[1]))} `
  if (name !== 'li') return undefined
  const indent = '  '.repeat(Math.min(list?.depth ?? 0, 10))
  return indent + (list?.next === undefined ? '- ' : `${list.next++}. `)
}
