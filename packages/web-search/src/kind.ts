import {
  AddonError,
  assertConfigured,
  type Call,
  declarationError,
  type Kind,
  PROVIDER_METHODS,
} from '@addons/core/internal'
import { type BaseWebSearch, missingSearch } from './base-web-search.js'
import {
  isWebAddress,
  MOST_RESULTS,
  SEARCH_POINT,
  type SearchEngineData,
  type SearchRequest,
} from './search.js'

const LONGEST_QUERY = 2000

/** How a host runs add-ons of type `web`. */
export const webSearchKind: Kind<BaseWebSearch> = {
  type: 'web',
  base: 'BaseWebSearch',
  points: [SEARCH_POINT],
  onDemand: [...PROVIDER_METHODS, 'search'],

  declare(engine, { overrides }) {
    if (!overrides.has('search')) throw missingSearch(engine)
    if (!Array.isArray(engine.type) || !engine.type.includes(SEARCH_POINT.name)) {
      throw declarationError(
        `The type of ${engine.id} does not list "${SEARCH_POINT.name}", so nothing would use it`,
        'Remove the field "type": its default is right.',
      )
    }
    engine.initOptions()
    const data: SearchEngineData = { name: engine.id, label: engine.name, shared: true }
    engine.contribute(SEARCH_POINT, data, (request: SearchRequest, call) =>
      search(engine, request, call),
    )
  },
}

async function search(engine: BaseWebSearch, asked: SearchRequest, call: Call): Promise<string[]> {
  const params = complete(asked)
  const commands = [{ cmd: 'web_search', params }]
  await assertConfigured(engine, commands)
  const found: unknown = await engine.search(params.query, params.limit, params.offset, call)
  if (!Array.isArray(found) || !found.every(isWebAddress)) {
    throw new AddonError('E_SEARCH_FAILED', `${engine.id} gave something other than URLs`, {
      hint: 'Its search() must return a list of strings, each a whole http(s) address.',
    })
  }
  return [...new Set(found)].slice(0, params.limit)
}

function complete(request: SearchRequest | undefined): Required<SearchRequest> {
  const { query, limit = 10, offset = 0 } = request ?? { query: '' }
  if (typeof query !== 'string' || query.trim() === '' || query.length > LONGEST_QUERY) {
    throw invalid('query', `text of 1 to ${LONGEST_QUERY} characters`)
  }
  if (!Number.isInteger(limit) || limit < 1 || limit > MOST_RESULTS) {
    throw invalid('limit', `a whole number from 1 to ${MOST_RESULTS}`)
  }
  if (!Number.isSafeInteger(offset) || offset < 0) throw invalid('offset', 'a whole number from 0')
  return { query: query.trim(), limit, offset }
}

function invalid(field: string, wanted: string): AddonError {
  return new AddonError('E_ARGUMENTS_INVALID', `The ${field} of the search is not valid`, {
    hint: `Give ${wanted}.`,
  })
}
