import type { AddonError } from '@addons/core'
import type { Manifest } from '@addons/core/manifest'
import type { Packages } from '../dependencies/packages.js'
import type { Source } from '../sources/source.js'

/** How an add-on arrived: installed from a source, or copied into the home by hand. */
export type SourceKind = Source['kind'] | 'manual'

/** What led to an add-on's source. */
export interface Provenance {
  /** The catalog that listed it. */
  catalog?: string
  /** Whether a trusted catalog marked it as trusted. */
  trusted?: boolean
  /** Whether a trusted catalog marked it as official. */
  official?: boolean
  /** The id of the bundle that brought it. */
  bundle?: string
}

/** The `sourceId` of what was installed before other people's code was confined. */
export const EARLIER_SOURCE = 'earlier'

/** One add-on in a home. With a `problem` it must not be loaded. */
export interface AddonFiles {
  id: string
  type: string
  /** Empty for a hand-copied folder whose manifest cannot be read. */
  version: string
  dir: string
  manifest: Manifest | undefined
  source: SourceKind
  /** Where its files came from, with absolute paths. A hand-copied folder has none. */
  origin?: Source
  provenance?: Provenance
  /** Set unless it came from a folder on this machine. Only an update from the same source keeps it. */
  sourceId?: string
  /** Its npm dependencies, exactly as they were installed. */
  packages?: Packages
  /** The folder that holds their `node_modules`. */
  packagesDir?: string
  /** Whether `dir` is the author's own folder, used in place. */
  linked: boolean
  /** The pin. A link has none, and a hand-copied folder only what its manifest declares. */
  digest: string | undefined
  /** The fingerprint of the key whose signature its install verified. */
  signer?: string
  /** Set if the pin covers litter, which the system may rewrite: the digest of the other files. */
  digestWithoutLitter?: string
  /** Changes whenever the add-on's files or dependencies do. */
  fingerprint: string
  /** The version that its last update replaced. */
  keptVersion?: string
  problem?: AddonError
}
