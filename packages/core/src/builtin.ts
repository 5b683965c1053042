import type { Declaration } from './declaration.js'
import type { Texts } from './i18n.js'
import type { AddonSource } from './kind.js'
import type { ManifestInput } from './manifest/types.js'

/** An add-on that ships inside an app, and needs no installing. */
export interface Builtin {
  /** What its `manifest.json` would hold. */
  manifest: ManifestInput
  /** Imports its code. */
  load(): Promise<AddonSource>
  /** Whether it is on until the operator disables it. */
  enabled?: boolean
  /** What it declares, recorded so that `load` can wait for its first use. */
  declaration?: Declaration
  /** Its texts, by language and then key. They lie below the app's own, so a locale pack can translate them. */
  texts?: Texts
}
