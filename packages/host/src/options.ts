import type { AppSettings, Builtin, Interceptor, Kind } from '@addons/core/internal'
import type { LogRecord, Timeouts } from '@addons/core/internal/kernel'
import type { AppInfo } from '@addons/core/internal/manifest'
import type { Approve } from '@addons/core/internal/turn'
import type { CatalogConfig } from './catalog/types.js'
import type { ModuleTable } from './loading/modules.js'
import type { Endpoints } from './network.js'
import type { Keychain } from './state/secret-key.js'
import type { Storage } from './storage/storage.js'
import type { Policy } from './supervisor/policy.js'
import type { Feature } from './tenant/session.js'

/** How to set up a host. All of it is optional. */
export interface HostOptions {
  /** The folder that holds add-ons, settings and secrets. Without one, nothing outlasts the host. */
  home?: string
  /**
   * Where add-ons and state are kept, in place of the home's files, so that machines can share them.
   * Secrets then need `ADDONS_SECRET_KEY`. The app closes it.
   */
  storage?: Storage
  /** Keeps the key of the home's secrets outside the home. */
  keychain?: Keychain
  /** Add-ons that ship inside the app, such as `standard`. */
  builtins?: readonly Builtin[]
  /** Decides whether a model's destructive call may run. Without it, all are refused. */
  approve?: Approve
  /** They wrap every command call of every tenant, first outermost. One that throws refuses the call. */
  intercept?: readonly Interceptor[]
  /** The app's own add-on types, or its own kinds for ours. */
  kinds?: readonly Kind[]
  /** What makes further contribution points work, started in this order. */
  features?: readonly Feature[]
  /** Modules that installed add-ons can import from the app, such as the base class of its own kind. */
  modules?: ModuleTable
  /** The app's name and version, which a manifest's `engines` is checked against. */
  app?: AppInfo
  /** The app's own defaults for the host's settings. */
  defaults?: Partial<AppSettings>
  /** The folder of the app's own `locale.<lang>.ini` files. */
  localeDir?: string
  /** The variables that options may read. By default, the process's. */
  env?: Readonly<Record<string, string | undefined>>
  /** `download` is how long a transfer may make no progress, and `idle` how long an unused tenant runs. */
  timeouts?: Partial<Timeouts & { download: number; idle: number }>
  /** Catalogs to search and install from, beside those that the operator has added. */
  catalogs?: readonly CatalogConfig[]
  /** The addresses of GitHub and of the npm registry. */
  endpoints?: Endpoints
  /** The app's project folder, among whose npm dependencies add-ons are found. */
  discover?: string
  /** Which add-ons may run. It is applied before any of their code does. */
  policy?: Policy
  /** Gets every log record, with secrets masked. By default, problems go to standard error. */
  log?(record: LogRecord & { tenant?: string }): void
  /** False starts no add-on, for a program that only installs, lists or configures. */
  start?: boolean
}
