import type { MaybePromise } from '@addons/core'
import type { Packages } from '../dependencies/packages.js'
import type { Provenance } from '../registry/installed.js'
import type { EnableOptions } from '../supervisor/admission.js'
import type { AddonInfo } from '../supervisor/listing.js'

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

/** Something that an install is about to do, which the operator may want to refuse. */
export interface ConsentRequest {
  /**
   * With `replace`, code from another source would get the installed add-on's settings and secrets.
   * With `permissions`, an enabled add-on would get more than it was granted, or leave its sandbox.
   */
  action: 'dependencies' | 'enable' | 'permissions' | 'replace'
  /** The version that it is about. */
  addon: AddonInfo
  /** Where it comes from, in words. */
  source: string
  /** The pin of its files. A link has none. */
  digest: string | undefined
  /** The npm packages that it asks for, each as `name@range`. */
  dependencies: string[]
  /** With `replace`, where the installed version came from. */
  replaces?: string
}

/** What a source must turn out to hold. */
export interface Expectation {
  /** The add-on's id. */
  id?: string
  /** The add-on's type, such as `plugin`. */
  type?: string
  /** Its version. */
  version?: string
}

/** How to follow and stop a change. */
export interface ChangeOptions {
  /** Cancels at any time before the commit, with `E_CANCELLED`. */
  signal?: AbortSignal
  /** Hears of each step. */
  onProgress?: (progress: InstallProgress) => void
  /**
   * Asked before dependencies are installed, and before any code runs. Without it, the call is the
   * consent, but a change of source needs `force`, and wider permissions are refused.
   */
  consent?: (request: ConsentRequest) => MaybePromise<boolean>
}

/** How to install. */
export interface InstallOptions extends ChangeOptions, Pick<EnableOptions, 'trust' | 'isolate'> {
  /** Enable it too. If it cannot load, nothing is installed. */
  enable?: boolean
  /** Use the folder in place, unpinned. */
  link?: boolean
  /** Replace the same version, a newer one, one from another source, or one of another type. */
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

/** An add-on that was just installed. */
export interface InstallOutcome extends AddonInfo {
  /** The version that it replaced. */
  previousVersion?: string
  /** Set if the source was a bundle, which the other fields then describe. */
  members?: InstallOutcome[]
}

/** How to uninstall. */
export interface UninstallOptions {
  /** Also delete its settings, secrets, data and command names. */
  purge?: boolean
}
