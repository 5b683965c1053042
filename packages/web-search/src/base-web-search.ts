import { ADDON_TYPE, BaseProvider, type Call, type MaybePromise } from '@addons/core'

/** A search engine. It finds addresses; the plugin `web-search` offers it to the model and reads the pages. */
export abstract class BaseWebSearch extends BaseProvider {
  /** What the provider is. Search engines are the only kind. */
  type: readonly string[] = ['search_engine']

  get [ADDON_TYPE](): string {
    return 'web'
  }

  /** Up to `limit` http(s) URLs, best first, after skipping `offset`. Pass `call.signal` to requests. */
  abstract search(
    query: string,
    limit: number,
    offset: number,
    call: Call,
  ): MaybePromise<readonly string[]>
}
