import assert from 'node:assert/strict'
import { type ContractCase, contractCase, type Kit } from '@addons/core/internal/testkit'
import { SEARCH_POINT, type SearchRequest } from './search.js'

/** Queries that suit an engine, whose results do not change during the test. */
export interface SearchSample {
  /** One with at least four results. */
  query: string
  /** One with none. */
  nothing: string
}

type Search = (request: SearchRequest) => Promise<string[]>

/** What every search engine must do. The kind itself checks that results are URLs, and trims them. */
export const webSearchContract: readonly ContractCase<SearchSample>[] = [
  eachEngine('a smaller limit gives the best results', async (search, { query }) => {
    const four = await search({ query, limit: 4 })
    assert.equal(four.length, 4, `"${query}" gave ${four.length} distinct results, not 4`)
    assert.deepEqual(await search({ query, limit: 2 }), four.slice(0, 2))
  }),
  eachEngine('an offset skips that many results', async (search, { query }) => {
    const four = await search({ query, limit: 4 })
    assert.deepEqual(await search({ query, limit: 2, offset: 1 }), four.slice(1, 3))
  }),
  eachEngine('finding nothing gives an empty list', async (search, { nothing }) => {
    assert.deepEqual(await search({ query: nothing }), [])
  }),
  eachEngine('punctuation and other scripts are searched for', async (search, { nothing }) => {
    assert.deepEqual(await search({ query: `${nothing} & 100% #żółć+日本語=` }), [])
  }),
  eachEngine('searches at the same time keep apart', async (search, { query, nothing }) => {
    const alone = await search({ query, limit: 4 })
    const together = await Promise.all([search({ query, limit: 4 }), search({ query: nothing })])
    assert.deepEqual(together, [alone, []])
  }),
]

function eachEngine(
  name: string,
  check: (search: Search, sample: SearchSample) => Promise<void>,
): ContractCase<SearchSample> {
  return contractCase(name, async (kit: Kit, sample: SearchSample) => {
    const engines = kit.kernel.contributions(SEARCH_POINT).filter(({ addon }) => addon === kit.id)
    assert.ok(engines.length > 0, `${kit.id} has no search engine`)
    for (const engine of engines) await check((request) => engine.invoke(request), sample)
  })
}
