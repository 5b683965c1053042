import type { Declaration } from './declaration.js'
import type { AddonSource } from './kind.js'
import type { ManifestInput } from './manifest/types.js'

/** An add-on that ships inside an app, and needs no installing. */
export interface Builtin {
  manifest: ManifestInput
  /** Imports its code. */
  load(): Promise<AddonSource>
  /** Whether it is on until the operator disables it. */
  enabled?: boolean
  /** What it declares, recorded so that `load` can wait for its first use. */
  declaration?: Declaration
}
