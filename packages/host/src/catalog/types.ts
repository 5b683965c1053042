import type { AddonError } from '@addons/core'
import type { Source } from '../sources/source.js'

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
  id: string
  type: string
  version: string
  name: string
  description: string
  author: string
  source: Source
  sha256?: string
  trusted: boolean
  official: boolean
  /** The location of the catalog that lists it. */
  catalog: string
}

/** Something wrong with a catalog. An `error` means that none of it was read. */
export interface CatalogProblem extends Pick<AddonError, 'code' | 'message' | 'hint'> {
  severity: 'error' | 'warning'
  catalog: string
  /** The id of the entry that it is about. */
  id?: string
}

/** What was found in catalogs, and what was wrong with them. */
export interface CatalogResults {
  entries: CatalogEntry[]
  problems: CatalogProblem[]
}

/** How to look in catalogs. */
export interface CatalogOptions {
  /** The only catalog to look in. It need not be configured. */
  catalog?: string
  signal?: AbortSignal
}

/** Where an add-on is published. */
export interface PublishOptions {
  /** A tag or a commit. By default the version's tag, else the commit that is checked out. */
  ref?: string
  /** The repository's public address. By default, that of the remote `origin`. */
  url?: string
  signal?: AbortSignal
}

/** An entry as a catalog's file spells it. */
export interface PublishedEntry
  extends Pick<CatalogEntry, 'id' | 'name' | 'description' | 'author' | 'version' | 'type'> {
  github_url?: string
  github_path?: string
  url?: string
  path?: string
  ref: string
  sha256: string
}
