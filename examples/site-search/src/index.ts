import { AddonError, BaseWebSearch, type Call } from '@addons/web-search'

/** Searches a Meilisearch index whose documents each have a `url`. */
export class SiteSearch extends BaseWebSearch {
  indexUrl = this.addOption('index_url', 'text', {
    label: 'Index',
    description: 'Such as http://localhost:7700/indexes/pages',
    required: true,
  })
  apiKey = this.addOption('api_key', 'text', { label: 'Search key', secret: true })

  override async search(
    query: string,
    limit: number,
    offset: number,
    call: Call,
  ): Promise<string[]> {
    const key = this.apiKey.value
    const response = await fetch(`${this.indexUrl.value.replace(/\/$/, '')}/search`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify({ q: query, limit, offset, attributesToRetrieve: ['url'] }),
      signal: call.signal,
    })
    // An empty list would tell the model that there is nothing to find.
    if (!response.ok) {
      throw new AddonError('E_SEARCH_FAILED', `The index answered with status ${response.status}`, {
        hint: `Check index_url and api_key: addons config list ${this.id}`,
      })
    }
    const { hits } = (await response.json()) as { hits: { url: string }[] }
    return hits.map(({ url }) => url)
  }
}
