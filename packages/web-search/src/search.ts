import { definePoint, type Provided, provides } from '@addons/core/internal'

/** The contribution point of search engines. Its handler takes a `SearchRequest` and gives URLs. */
export const SEARCH_POINT = definePoint<SearchEngineData, SearchRequest, string[]>(
  'search_engine',
  { sandbox: { implies: ({ name }) => provides('web search', name) } },
)

/** The most results that one search may ask for. */
export const MOST_RESULTS = 100

/** What an engine declares at `SEARCH_POINT`. */
export interface SearchEngineData extends Provided {
  /** Its name for people. */
  label: string
}

/** One search. */
export interface SearchRequest {
  /** From 1 to 2,000 characters. */
  query: string
  /** From 1 to `MOST_RESULTS`. By default, 10. */
  limit?: number
  /** How many of the best results to skip. By default, none. */
  offset?: number
}

/** Whether a value can be a result: a whole http(s) URL, on one line. */
export function isWebAddress(value: unknown): value is string {
  return typeof value === 'string' && /^https?:\/\/\P{Cc}+$/iu.test(value) && URL.canParse(value)
}
