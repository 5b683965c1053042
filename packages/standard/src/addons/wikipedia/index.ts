import { BaseWebSearch, type Call } from '@addons/web-search'
import { askApi, type SearchApi, searchFailed } from '../../web/search-api.js'

interface Answer {
  batchcomplete: boolean
  query: { pages?: { index: number; fullurl: string }[] }
  error: { info: string }
}

/** Searches the full text of Wikipedia, or of any other MediaWiki site. */
export class Wikipedia extends BaseWebSearch {
  /** The folder of the wiki's `api.php`. */
  baseUrl = this.addOption('base_url', 'text', {
    value: 'https://en.wikipedia.org/w',
    label: 'Base URL',
    description: 'The folder of api.php. For German, https://de.wikipedia.org/w.',
    env: 'WIKIPEDIA_BASE_URL',
  })
  /** Sent in the User-Agent, as Wikimedia's policy asks. */
  contact = this.addOption('contact', 'text', {
    label: 'Contact',
    description: 'Your email address or web page. Wikimedia slows down clients that give none.',
    env: 'WIKIPEDIA_CONTACT',
  })

  override async search(
    query: string,
    limit: number,
    offset: number,
    call: Call,
  ): Promise<string[]> {
    const api: SearchApi = {
      id: this.id,
      base: this.baseUrl.value,
      path: '/api.php',
      contact: this.contact.value,
      hint: `Check the connection, and that base_url is the folder of the wiki's api.php. After a 403 or 429, give your email address as the contact.`,
      fixes: [{ action: 'set', addon: this.id, option: 'contact' }],
    }
    const params = {
      action: 'query',
      format: 'json',
      formatversion: 2,
      generator: 'search',
      gsrsearch: query,
      gsrlimit: limit,
      gsroffset: offset,
      prop: 'info',
      inprop: 'url',
    }
    const answer = await askApi<Answer>(api, params, call.signal)
    if (answer.error) throw searchFailed(api, answer.error.info)
    if (!answer.batchcomplete && !answer.query) {
      throw searchFailed(api, "The answer is not MediaWiki's")
    }
    // A generator lists pages in no useful order, and gives each one's rank as `index`.
    const pages = answer.query?.pages ?? []
    return pages.sort((a, b) => a.index - b.index).map(({ fullurl }) => fullurl)
  }
}
