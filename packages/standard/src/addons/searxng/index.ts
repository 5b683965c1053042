import type { Advice } from '@addons/core/internal'
import { BaseWebSearch, type Call, isWebAddress } from '@addons/web-search'
import { askApi, type SearchApi, searchFailed } from '../../web/search-api.js'

const MOST_PAGES = 20

interface Answer {
  results: { url?: unknown }[]
  unresponsive_engines: [engine: string, reason: string][]
}

/** Searches through a SearXNG or searx server. */
export class Searxng extends BaseWebSearch {
  /** The server's address. */
  baseUrl = this.addOption('base_url', 'text', {
    label: 'Base URL',
    description: 'Such as http://localhost:8888. Its settings must allow the json format.',
    env: 'SEARXNG_BASE_URL',
  })

  override isConfigured(): boolean {
    return Boolean(this.baseUrl.value)
  }

  override getConfigMessage(): Advice {
    return { fixes: [{ action: 'set', addon: this.id, option: 'base_url' }] }
  }

  override async search(
    query: string,
    limit: number,
    offset: number,
    call: Call,
  ): Promise<string[]> {
    // A word that starts with "!!" would make the server redirect to another site.
    const words = query.replace(/(?<=^|\s)!{2,}/g, '')
    const urls = new Set<string>()
    // Pages vary in length and overlap, so an offset can only be counted from the first.
    for (let page = 1; urls.size < offset + limit; page++) {
      if (page > MOST_PAGES) {
        if (urls.size > offset) break
        throw searchFailed(this.#api, `The offset is past the first ${MOST_PAGES} pages`)
      }
      const before = urls.size
      for (const url of await this.#page(words, page, call.signal)) urls.add(url)
      if (urls.size === before) break
    }
    return [...urls].slice(offset, offset + limit)
  }

  async #page(q: string, pageno: number, signal: AbortSignal): Promise<string[]> {
    const answer = await askApi<Answer>(this.#api, { q, pageno, format: 'json' }, signal)
    const { results, unresponsive_engines: silent = [] } = answer
    if (!Array.isArray(results)) throw searchFailed(this.#api, 'The answer has no results list')
    if (pageno === 1 && results.length === 0 && silent.length > 0) {
      const reasons = silent.map(([engine, reason]) => `${engine} (${reason})`).join(', ')
      const api = { ...this.#api, hint: 'Try other words, or try again later.' }
      throw searchFailed(api, `Nothing was found, and these engines failed: ${reasons}`)
    }
    return results.map(({ url }) => url).filter(isWebAddress)
  }

  get #api(): SearchApi {
    return {
      id: this.id,
      base: this.baseUrl.value ?? '',
      path: '/search',
      hint: "Check base_url. Status 403 means that search.formats in the server's settings.yml lacks json.",
    }
  }
}
