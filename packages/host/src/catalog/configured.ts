import { resolve } from 'node:path'
import { AddonError, isRecord, suggest } from '@addons/core'
import { isWithin, portablePath } from '../paths.js'
import { decrypt, encrypt, type SecretPlace } from '../state/cipher.js'
import { requireKey, type SecretKey, secretKey } from '../state/secret-key.js'
import { type Format, type Versioned, versioned } from '../storage/format.js'
import type { Store } from '../storage/storage.js'
import { addressOf, isRemote, locationOf } from './location.js'
import type { CatalogInfo, CatalogSettings } from './types.js'

/** A catalog that is ready to be read. */
export interface Selected {
  location: string
  trusted: boolean
  /** The location with its credentials; undefined if they cannot be decrypted. */
  address: string | undefined
}

/** A catalog as it is stored. */
export interface Saved {
  location: string
  trusted?: boolean
  /** The whole URL, encrypted, if it has credentials. */
  secret?: string
}

/** The format of the record that lists the operator's catalogs. */
export const CATALOGS: Format<{ catalogs: Saved[] }> = {
  version: 1,
  empty: () => ({ catalogs: [] }),
  check: ({ catalogs }) =>
    Array.isArray(catalogs) &&
    catalogs.every((each) => isRecord(each) && typeof each.location === 'string')
      ? undefined
      : '"catalogs" must be a list of objects that each have a "location"',
}

/** Where a catalog's credentials belong, which their encryption is bound to. */
export function secretPlace(location: string): SecretPlace {
  return ['catalog', location]
}

/** The app's catalogs and the operator's. Where both name one, the operator's word counts. */
export class Configured {
  readonly #record: Versioned<{ catalogs: Saved[] }>
  readonly #options: CatalogSettings
  readonly #key: SecretKey

  /** `isShared` says that other machines read this store too. */
  constructor(store: Store, options: CatalogSettings, isShared: boolean) {
    this.#record = versioned(store, 'catalogs', CATALOGS)
    this.#options = options
    const { env = process.env, home } = options
    this.#key = secretKey({ env, home, isShared })
  }

  async list(): Promise<CatalogInfo[]> {
    return (await this.#all()).map(({ location, trusted, origin }) => ({
      location,
      trusted,
      origin,
    }))
  }

  async add(written: string, trusted: boolean): Promise<CatalogInfo> {
    const address = addressOf(written)
    const location = locationOf(address)
    const saved: Saved = { location: this.#portable(location), trusted }
    if (address !== location) {
      saved.secret = await encrypt(
        requireKey(await this.#key(), `the credentials for ${location}`),
        secretPlace(location),
        address,
      )
    }
    await this.#record.update(({ catalogs }) => {
      const index = catalogs.findIndex((each) => this.#locate(each) === location)
      if (index < 0) catalogs.push(saved)
      // Whoever copies a location from the list, to change its trust, means to keep its password.
      else catalogs[index] = { ...catalogs[index], ...saved }
    })
    return { location, trusted, origin: 'operator' }
  }

  async remove(written: string): Promise<CatalogInfo> {
    const location = locationOf(addressOf(written))
    const all = await this.list()
    const found = all.find((each) => each.location === location)
    if (found?.origin !== 'operator') {
      const locations = all.map((each) => each.location)
      throw new AddonError('E_CATALOG_UNKNOWN', `${location} is not a catalog that you added`, {
        hint: found
          ? 'It is part of the app, and cannot be removed.'
          : suggest(location, locations),
      })
    }
    await this.#record.update(({ catalogs }) => ({
      catalogs: catalogs.filter((each) => this.#locate(each) !== location),
    }))
    return found
  }

  /** All the catalogs, or `only` one, which is not trusted unless it is configured so. */
  async select(only?: string): Promise<Selected[]> {
    const all = await this.#all()
    if (only === undefined) return all
    const address = addressOf(only)
    const location = locationOf(address)
    const known = all.find((each) => each.location === location)
    if (known && address === location) return [known]
    return [{ location, address, trusted: known?.trusted ?? false }]
  }

  async #all(): Promise<(Selected & CatalogInfo)[]> {
    const all = new Map<string, Selected & CatalogInfo>()
    for (const config of this.#options.catalogs ?? []) {
      const address = addressOf(config.location)
      const location = locationOf(address)
      all.set(location, { location, address, trusted: config.trusted === true, origin: 'app' })
    }
    for (const saved of (await this.#record.get()).catalogs) {
      const location = this.#locate(saved)
      const address = saved.secret
        ? await this.#decrypt(location, saved.secret)
        : (all.get(location)?.address ?? location)
      all.set(location, { location, address, trusted: saved.trusted === true, origin: 'operator' })
    }
    return [...all.values()]
  }

  async #decrypt(location: string, secret: string): Promise<string | undefined> {
    const key = await this.#key('read')
    return key && ((await decrypt(key, secretPlace(location), secret)) as string | undefined)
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
