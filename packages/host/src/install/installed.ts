import type { AddonError } from '@addons/core'
import type { Manifest } from '@addons/core/manifest'

/** How an add-on arrived: installed from a folder, or copied into the home by hand. */
export type SourceKind = 'directory' | 'manual'

/** One add-on in a home. With a `problem` it must not be loaded. */
export interface Installed {
  id: string
  type: string
  /** Empty for a hand-copied folder whose manifest cannot be read. */
  version: string
  dir: string
  manifest: Manifest | undefined
  source: SourceKind
  /** Whether `dir` is the author's own folder, used in place. */
  linked: boolean
  /** The pin. A link has none, and a hand-copied folder only what its manifest declares. */
  digest: string | undefined
  /** Set if the pin covers litter, which the system may rewrite: the digest of the other files. */
  digestWithoutLitter?: string
  /** Changes whenever the add-on's files or dependencies do. */
  fingerprint: string
  problem?: AddonError
}
