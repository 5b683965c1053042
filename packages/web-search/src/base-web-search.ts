import {
  ADDON_TYPE,
  BaseProvider,
  type Call,
  declarationError,
  type MaybePromise,
} from '@addons/core/internal'

/** A search engine. It finds addresses; the plugin `web-search` offers it to the model and reads the pages. */
export abstract class BaseWebSearch extends BaseProvider {
  /** What the provider is. Search engines are the only kind. */
  type: readonly string[] = ['search_engine']

  /** The manifest `type` that this base class serves. */
  get [ADDON_TYPE](): string {
    return 'web'
  }

  /** Up to `limit` http(s) URLs, best first, after skipping `offset`. Pass `call.signal` to requests. */
  search(
    _query: string,
    _limit: number,
    _offset: number,
    _call: Call,
  ): MaybePromise<readonly string[]> {
    throw missingSearch(this)
  }
}

/** The refusal of an engine that does not override `search`. */
export function missingSearch({ id }: BaseWebSearch): Error {
  return declarationError(
    `The search engine ${id} has no search()`,
    'Add search(query, limit, offset), and return a list of URLs.',
  )
}
