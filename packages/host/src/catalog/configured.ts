import { isRecord } from '@addons/core/internal'
import type { SecretPlace } from '../state/cipher.js'
import type { Format } from '../storage/format.js'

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
