import type { ErrorData } from '@addons/core'
import type { InstallProgress } from '../install/installer.js'
import type { InstallOptions } from '../installation.js'

/** What `update`, `sync` and `installDependencies` share. */
export interface UpkeepOptions extends Pick<InstallOptions, 'consent' | 'allowScripts' | 'signal'> {
  onProgress?(progress: InstallProgress & { id: string }): void
}

/** How to update. */
export interface UpdateOptions extends UpkeepOptions {
  /** Only say what there is, and change nothing. */
  check?: boolean
}

/** What became of one add-on in an update. */
export interface UpdateOutcome {
  id: string
  /** `available` is what a check says in place of `updated`. */
  status: 'updated' | 'available' | 'current' | 'pinned' | 'skipped' | 'failed'
  /** The version that was installed before. */
  version: string
  /** The newer version. */
  latest?: string
  /** Why it stays as it is. */
  reason?: string
  error?: ErrorData
}

/** How to sync. */
export type SyncOptions = UpkeepOptions

/** What became of one add-on in a sync. */
export interface SyncOutcome {
  id: string
  /** `replaced` took the place of another version; `unlisted` is not in the lock, and was left. */
  status: 'present' | 'installed' | 'replaced' | 'repaired' | 'unlisted' | 'failed'
  version: string
  error?: ErrorData
}

/** How to install npm packages. */
export interface DependencyOptions extends UpkeepOptions {
  /** Also install the optional ones. */
  optional?: boolean
}

/** One npm package that an add-on asks for. */
export interface PackageInfo {
  name: string
  range: string
  optional: boolean
  /** The version that it has. */
  installed?: string
}

/** The npm packages of one add-on. */
export interface DependencyInfo {
  id: string
  /** `outdated` packages were installed for another major version of Node. */
  status: 'ready' | 'installed' | 'missing' | 'outdated' | 'failed'
  packages: PackageInfo[]
  error?: ErrorData
}
