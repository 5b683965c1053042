import type { Packages } from '../dependencies/packages.js'
import type { Provenance } from '../registry/addon-files.js'

/** The step that an install has reached. `fetch` counts bytes, and `stage` files. */
export interface InstallProgress {
  /** The steps come in this order. */
  step: 'fetch' | 'stage' | 'verify' | 'dependencies' | 'commit'
  /** The add-on's id, once it is known. */
  addon?: string
  /** How much of the step is done, if it counts. */
  done?: number
  /** How much there is to do, if that is known. */
  total?: number
}

/** What a source must turn out to hold. */
export interface Expectation {
  /** The add-on's id. */
  id?: string
  /** The add-on's type, such as `plugin`. */
  type?: string
  /** Its version. */
  version?: string
  /** The fingerprint of the key that signed it. */
  signer?: string
}

/** How to follow and stop a change. */
export interface ProgressOptions {
  /** Cancels at any time before the commit, with `E_CANCELLED`. */
  signal?: AbortSignal
  /** Hears of each step. */
  onProgress?: (progress: InstallProgress) => void
}

/** What to take from a source, and how. */
export interface SourceOptions extends ProgressOptions {
  /** Use the folder in place, unpinned. */
  link?: boolean
  /** Replace the same version, a newer one, one from another source or signer, or one of another type. */
  force?: boolean
  /** A pin that the files must meet, beside the manifest's own. */
  sha256?: string
  /** The branch, tag or commit of a repository. */
  ref?: string
  /** The add-on's folder within a repository or a ZIP. */
  path?: string
  /** The catalog in which to look up an id. */
  catalog?: string
  /** Let its npm dependencies run their install scripts. */
  allowScripts?: boolean
  /** Install its optional dependencies too. */
  optional?: boolean
  /** Refuse a source that holds anything else. */
  expect?: Expectation
  /** Install exactly these dependencies, and resolve none. */
  packages?: Packages
  /** What to record as having led to the source. */
  provenance?: Provenance
}
