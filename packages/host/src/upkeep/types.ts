import type { ErrorData, MaybePromise } from '@addons/core/internal'
import type { SandboxChoices } from '../backends/grants.js'
import type { ProgressOptions, SourceOptions } from '../install/types.js'
import type { ConsentRequest } from '../supervisor/admission.js'
import type { AddonInfo } from '../supervisor/listing.js'

/** How to follow, agree to and stop a change. */
export interface ChangeOptions extends ProgressOptions {
  /**
   * Asked before dependencies are installed, and before any code runs. Without it, the call is the
   * consent, but a change of source needs `force`, and wider permissions are refused.
   */
  consent?: (request: ConsentRequest) => MaybePromise<boolean>
}

/** How to install. */
export interface InstallOptions extends ChangeOptions, SourceOptions, SandboxChoices {
  /** Enable it too. If it cannot load or start, nothing is installed. */
  enable?: boolean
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

/** What `update`, `sync` and `installDependencies` share. */
export type UpkeepOptions = Pick<
  InstallOptions,
  'consent' | 'allowScripts' | 'signal' | 'onProgress'
>

/** How to update. */
export interface UpdateOptions extends UpkeepOptions {
  /** Only say what there is, and change nothing. */
  check?: boolean
  /** Take the named add-on's new version, though its signer or source has changed. */
  force?: boolean
}

/** What became of one add-on in an update. */
export interface UpdateOutcome {
  /** The add-on's id. */
  id: string
  /** `available` is what a check says in place of `updated`. */
  status: 'updated' | 'available' | 'current' | 'pinned' | 'skipped' | 'failed'
  /** The version that was installed before. */
  version: string
  /** The newer version. */
  latest?: string
  /** Why it stays as it is. */
  reason?: string
  /** Why it failed. */
  error?: ErrorData
}

/** How to sync. */
export interface SyncOptions extends UpkeepOptions {
  /** Follow the lock to a version that the installed one's signer did not sign. */
  force?: boolean
}

/** What became of one add-on in a sync. */
export interface SyncOutcome {
  /** The add-on's id. */
  id: string
  /** `replaced` took the place of another version; `unlisted` is not in the lock, and was left. */
  status: 'present' | 'installed' | 'replaced' | 'repaired' | 'unlisted' | 'failed'
  /** The lock's version or, if it is unlisted, the installed one. */
  version: string
  /** Why it failed. */
  error?: ErrorData
}

/** How to install npm packages. */
export interface DependencyOptions extends UpkeepOptions {
  /** Also install the optional ones. */
  optional?: boolean
}

/** One npm package that an add-on asks for. */
export interface PackageInfo {
  /** Its name in the registry. */
  name: string
  /** The versions that the add-on accepts. */
  range: string
  /** Whether the add-on runs without it. */
  optional: boolean
  /** The version that it has. */
  installed?: string
}

/** The npm packages of one add-on. */
export interface DependencyInfo {
  /** The add-on's id. */
  id: string
  /**
   * `missing` also covers a change of Node's major version. A link or a hand-copied folder is
   * `unmanaged`: it uses its own `node_modules`.
   */
  status: 'ready' | 'installed' | 'missing' | 'unmanaged' | 'failed'
  /** Those that it asks for itself. */
  packages: PackageInfo[]
  /** The packages, as `name@version`, whose install scripts were not run. */
  skippedScripts: string[]
  /** Why it failed, or what an unmanaged folder lacks. */
  error?: ErrorData
}
