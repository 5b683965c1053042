import type { ErrorData } from '@addons/core'
import type { NetworkOptions } from '../network.js'
import type { Source } from '../sources/source.js'
import type { Keychain } from '../state/secret-key.js'

/** A catalog to search and install from. */
export interface CatalogConfig {
  /** A file, or an http(s) URL. */
  location: string
  /** Whether its entries' `trusted` and `official` marks count. */
  trusted?: boolean
}

/** A catalog as it is shown: its location has no credentials. */
export interface CatalogInfo extends Required<CatalogConfig> {
  /** Who configured it. Only the operator's can be removed. */
  origin: 'app' | 'operator'
}

/** One add-on that a catalog offers. */
export interface CatalogEntry {
  /** What `install` takes, in lower case. */
  id: string
  /** The add-on's type, such as `plugin`. */
  type: string
  /** The version on offer. */
  version: string
  /** The name to show. */
  name: string
  /** What it does. */
  description: string
  /** Who made it, as the catalog says. */
  author: string
  /** Where its files are. */
  source: Source
  /** The digest that its files must have. */
  sha256?: string
  /** The fingerprint of the SSH key that must have signed it. */
  signer?: string
  /** Whether it is marked so, in a catalog that is trusted. */
  trusted: boolean
  /** Whether it is marked as official, in such a catalog. */
  official: boolean
  /** The location of the catalog that lists it. */
  catalog: string
}

/** Something wrong with a catalog. An `error` means that none of it was read. */
export interface CatalogProblem extends Omit<ErrorData, 'addon'> {
  /** A `warning` is about one entry. */
  severity: 'error' | 'warning'
  /** The catalog's location. */
  catalog: string
  /** The id of the entry that it is about. */
  id?: string
}

/** What was found in catalogs, and what was wrong with them. */
export interface CatalogResults {
  /** Best first. */
  entries: CatalogEntry[]
  /** Catalogs that could not be read, and entries that are skipped or doubtful. */
  problems: CatalogProblem[]
}

/** How to look in catalogs. */
export interface CatalogOptions {
  /** The only catalog to look in. It need not be configured. */
  catalog?: string
  /** Cancels the downloads. */
  signal?: AbortSignal
}

/** Where an add-on is published. */
export interface PublishOptions {
  /** A tag or a commit. By default the version's tag, else the commit that is checked out. */
  ref?: string
  /** The public address of its repository or ZIP, or `npm:<name>`. By default, the remote `origin`. */
  url?: string
  /** Add-on types that the manifest may name, beside those of this host. */
  types?: readonly string[]
  /** Cancels the check. */
  signal?: AbortSignal
}

/** An entry as a catalog's file spells it. */
export interface PublishedEntry
  extends Pick<CatalogEntry, 'id' | 'name' | 'description' | 'author' | 'version' | 'type'> {
  /** The repository, if it is on GitHub. */
  github_url?: string
  /** The add-on's folder in that. */
  github_path?: string
  /** Any other git repository, a ZIP's URL or an npm package. */
  url?: string
  /** The add-on's folder in that. */
  path?: string
  /** The tag or commit, in a repository. */
  ref?: string
  /** The digest of its files there. */
  sha256: string
  /** The fingerprint of the SSH key that signed it. */
  signer?: string
}

/** What catalogs use of a host's options. */
export interface CatalogSettings extends NetworkOptions {
  home?: string
  keychain?: Keychain
  catalogs?: readonly CatalogConfig[]
  kinds?: readonly { type: string }[]
}
