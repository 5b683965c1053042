import type { AddonSource } from '@addons/core/internal'
import { findProvider } from '@addons/core/internal/kernel'
import { createKit, type Kit, type KitOptions } from '@addons/core/testkit'
import { webSearchKind } from './kind.js'
import { SEARCH_POINT, type SearchRequest } from './search.js'

export { checkContract, type KitOptions } from '@addons/core/testkit'
export { type SearchSample, webSearchContract } from './contract.js'

/** How a test searches. `provider` chooses among several engines; by default, the first. */
export type SearchOptions = Omit<SearchRequest, 'query'> & {
  provider?: string
  signal?: AbortSignal
}

/** A kit that can search. */
export interface WebSearchKit extends Kit {
  /** The URLs, as the plugin and the command line get them. */
  search(query: string, options?: SearchOptions): Promise<string[]>
}

/** Runs a search engine in the real kernel, in memory. Close the kit when the test ends. */
export async function testWebSearch(
  source: AddonSource,
  options?: KitOptions,
): Promise<WebSearchKit> {
  const kit = await createKit(webSearchKind, source, options)
  async function search(query: string, given: SearchOptions = {}): Promise<string[]> {
    const engines = kit.kernel.contributions(SEARCH_POINT)
    const { provider = engines[0]?.data.name ?? kit.id, signal, ...range } = given
    return findProvider(engines, provider, 'search engine').invoke({ query, ...range }, { signal })
  }
  return Object.assign(kit, { search })
}
