import { AddonError } from '@addons/core'
import type { FetchPageOptions } from './fetch-page.js'

const PAGES_KEPT = 4
const LONGEST_TITLE = 300

interface PageText {
  /** Where the redirects ended. */
  url: string
  title: string
  text: string
}

/** A stretch of a page's text. */
export interface PagePart extends PageText {
  /** Where the next part starts. The last has none. */
  next_offset?: number
  total_chars: number
}

/** Reads pages in parts. It keeps the latest few, so that their parts fit and cost one download. */
export class PageReader {
  readonly #kept = new Map<string, PageText>()

  /** At most `size` characters. Reading from the start always fetches the page again. */
  async read(
    address: string,
    offset: number,
    size: number,
    options: FetchPageOptions,
  ): Promise<PagePart> {
    const kept = offset === 0 ? undefined : this.#kept.get(address)
    const page = kept ?? (await readPage(address, options))
    this.#keep(address, page)
    const { url, title, text } = page
    if (offset < 0 || offset > text.length) {
      throw new AddonError('E_ARGUMENTS_INVALID', `The offset ${offset} is outside the page`, {
        hint: `Give one from 0 to ${text.length}.`,
      })
    }
    const end = startOfCharacter(text, offset + Math.max(size, 2))
    return {
      url,
      title,
      total_chars: text.length,
      ...(end < text.length && { next_offset: end }),
      text: text.slice(startOfCharacter(text, offset), end),
    }
  }

  #keep(address: string, page: PageText): void {
    this.#kept.delete(address)
    this.#kept.set(address, page)
    for (const old of [...this.#kept.keys()].slice(0, -PAGES_KEPT)) this.#kept.delete(old)
  }
}

async function readPage(address: string, options: FetchPageOptions): Promise<PageText> {
  const { fetchPage } = await import('./fetch-page.js')
  const { url, type, text } = await fetchPage(address, options)
  if (text === undefined) {
    throw new AddonError('E_FILE_UNREADABLE', `${url} is ${type}, which is not text`, {
      hint: 'Look for a web page with the same content.',
    })
  }
  if (!type.includes('html')) return { url, title: '', text }
  const { readHtml } = await import('../documents/html.js')
  const page = readHtml(text, url)
  return { url, title: page.title.slice(0, LONGEST_TITLE).toWellFormed(), text: page.text }
}

function startOfCharacter(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index
}
