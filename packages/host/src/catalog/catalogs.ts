import type { Store } from '../storage/storage.js'
import type { Configured } from './configured.js'
import type { Reading } from './read.js'
import type {
  CatalogEntry,
  CatalogInfo,
  CatalogOptions,
  CatalogResults,
  CatalogSettings,
  PublishedEntry,
  PublishOptions,
} from './types.js'

/** The catalogs that add-ons are found in. It loads and fetches nothing until it is asked. */
export class Catalogs {
  readonly #store: Store
  readonly #options: CatalogSettings
  readonly #isShared: boolean
  #opened: Promise<Configured> | undefined

  /** @internal */
  constructor(store: Store, options: CatalogSettings, isShared = false) {
    this.#isShared = isShared
    this.#store = store
    this.#options = options
  }

  /** The app's catalogs, then those that the operator has added. */
  async list(): Promise<CatalogInfo[]> {
    return (await this.#configured()).list()
  }

  /** Adds a file or URL, without reading it. Adding one again replaces its trust and credentials. */
  async add(location: string, options: { trusted?: boolean } = {}): Promise<CatalogInfo> {
    return (await this.#configured()).add(location, options.trusted === true)
  }

  /** Forgets a catalog. What was installed from it stays. */
  async remove(location: string): Promise<CatalogInfo> {
    return (await this.#configured()).remove(location)
  }

  /** The entries that have every word of `query`, best first, and the problems that were met. */
  async search(query = '', options: CatalogOptions = {}): Promise<CatalogResults> {
    const { search } = await import('./search.js')
    return search(query, await this.#read(options))
  }

  /** The entry to install for `id`. Where that is in doubt, it throws rather than choose. */
  async find(id: string, options: CatalogOptions = {}): Promise<CatalogEntry> {
    const { choose } = await import('./choose.js')
    return choose(id, await this.#read(options))
  }

  /** The entry that publishes the add-on in `dir`, checked against its git repository. */
  async entryFor(dir: string, options: PublishOptions = {}): Promise<PublishedEntry> {
    const { entryFor } = await import('./publish.js')
    return entryFor(dir, options, this.#options)
  }

  async #read({ catalog, signal }: CatalogOptions): Promise<Reading[]> {
    const { readCatalog } = await import('./read.js')
    const catalogs = await (await this.#configured()).select(catalog)
    return Promise.all(catalogs.map((each) => readCatalog(each, this.#options, signal)))
  }

  #configured(): Promise<Configured> {
    this.#opened ??= import('./configured.js').then(
      ({ Configured }) => new Configured(this.#store, this.#options, this.#isShared),
    )
    return this.#opened
  }
}
