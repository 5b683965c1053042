import { resolve } from 'node:path'
import { AddonError, suggest } from '@addons/core/internal'
import { isWithin, portablePath } from '../paths.js'
import { decrypt, encrypt } from '../state/cipher.js'
import { requireKey, type SecretKey, secretKey } from '../state/secret-key.js'
import { type Versioned, versioned } from '../storage/format.js'
import type { Store } from '../storage/storage.js'
import { CATALOGS, type Saved, type Selected, secretPlace } from './configured.js'
import { addressOf, isRemote, locationOf } from './location.js'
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

/** The catalogs that add-ons are found in. It reads and fetches nothing until it is asked. */
export class Catalogs {
  readonly #record: Versioned<{ catalogs: Saved[] }>
  readonly #options: CatalogSettings
  readonly #key: SecretKey

  /** @internal */
  constructor(store: Store, options: CatalogSettings, isShared = false) {
    this.#record = versioned(store, 'catalogs', CATALOGS)
    this.#options = options
    this.#key = secretKey({ ...options, env: options.env ?? process.env, isShared })
  }

  /** The app's catalogs, then those that the operator has added. */
  async list(): Promise<CatalogInfo[]> {
    return (await this.#all()).map(({ address: _withCredentials, ...shown }) => shown)
  }

  /** Adds a file or URL, without reading it. Adding one again replaces its trust and credentials. */
  async add(location: string, options: { trusted?: boolean } = {}): Promise<CatalogInfo> {
    const trusted = options.trusted === true
    const address = addressOf(location)
    const shown = locationOf(address)
    const saved: Saved = { location: this.#portable(shown), trusted }
    if (address !== shown) {
      saved.secret = await encrypt(
        requireKey(await this.#key(), `the credentials for ${shown}`),
        secretPlace(shown),
        address,
      )
    }
    await this.#record.update(({ catalogs }) => {
      const index = catalogs.findIndex((each) => this.#locate(each) === shown)
      if (index < 0) catalogs.push(saved)
      // Whoever copies a location from the list, to change its trust, means to keep its password.
      else catalogs[index] = { ...catalogs[index], ...saved }
    })
    return { location: shown, trusted, origin: 'operator' }
  }

  /** Forgets a catalog. What was installed from it stays. */
  async remove(location: string): Promise<CatalogInfo> {
    const shown = locationOf(addressOf(location))
    const all = await this.list()
    const found = all.find((each) => each.location === shown)
    if (found?.origin !== 'operator') {
      const locations = all.map((each) => each.location)
      throw new AddonError('E_CATALOG_UNKNOWN', `${shown} is not a catalog that you added`, {
        hint: found ? 'It is part of the app, and cannot be removed.' : suggest(shown, locations),
      })
    }
    await this.#record.update(({ catalogs }) => ({
      catalogs: catalogs.filter((each) => this.#locate(each) !== shown),
    }))
    return found
  }

  /** The entries that have every word of `query`, best first, and the problems that were met. */
  async search(query = '', options: CatalogOptions = {}): Promise<CatalogResults> {
    const { search } = await import('./search.js')
    return search(query, await this.#read(options))
  }

  /** The entry to install for `id`. Where that is in doubt, it throws rather than choose. */
  async find(id: string, options: CatalogOptions = {}): Promise<CatalogEntry> {
    const { choose } = await import('./search.js')
    return choose(id, await this.#read(options))
  }

  /** The entry that publishes the add-on in `dir`, checked against its git repository. */
  async entryFor(dir: string, options: PublishOptions = {}): Promise<PublishedEntry> {
    const { entryFor } = await import('./publish.js')
    return entryFor(dir, options, this.#options)
  }

  async #read({ catalog, signal }: CatalogOptions): Promise<Reading[]> {
    const { readCatalog } = await import('./read.js')
    let catalogs: Selected[] = await this.#all()
    if (catalog !== undefined) {
      // A catalog that is named for one look-up is not trusted, unless it is configured so.
      const address = addressOf(catalog)
      const location = locationOf(address)
      const known = catalogs.find((each) => each.location === location)
      const trusted = known?.trusted ?? false
      catalogs = [known && address === location ? known : { location, address, trusted }]
    }
    return Promise.all(catalogs.map((each) => readCatalog(each, this.#options, signal)))
  }

  /** Where the app and the operator both name a catalog, the operator's word counts. */
  async #all(): Promise<(Selected & CatalogInfo)[]> {
    const all = new Map<string, Selected & CatalogInfo>()
    for (const config of this.#options.catalogs ?? []) {
      const address = addressOf(config.location)
      const location = locationOf(address)
      all.set(location, { location, address, trusted: config.trusted === true, origin: 'app' })
    }
    for (const saved of (await this.#record.get()).catalogs) {
      const location = this.#locate(saved)
      let address: string | undefined = all.get(location)?.address ?? location
      if (saved.secret) {
        const key = await this.#key('read')
        address =
          key && ((await decrypt(key, secretPlace(location), saved.secret)) as string | undefined)
      }
      all.set(location, { location, address, trusted: saved.trusted === true, origin: 'operator' })
    }
    return [...all.values()]
  }

  /** A file inside the home is recorded relative to it, so that the home can be moved. */
  #portable(location: string): string {
    const { home } = this.#options
    if (home === undefined || isRemote(location)) return location
    return isWithin(home, location) ? portablePath(home, location) : location
  }

  #locate({ location }: Saved): string {
    return isRemote(location) ? location : resolve(this.#options.home ?? '', location)
  }
}
