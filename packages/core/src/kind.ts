import type { BaseAddon } from './addon/base-addon.js'
import type { MaybePromise } from './data.js'
import type { Declaration, StopReason } from './declaration.js'
import type { Texts } from './i18n.js'
import type { ManifestInput } from './manifest/types.js'
import type { HostService, Point } from './point.js'

/** What a kind is told of the object that it declares. */
export interface DeclareContext {
  /** The methods of the base class that the add-on overrides. */
  overrides: ReadonlySet<string>
  /** Whether it is the only object of its add-on. All objects of an add-on share one set of options. */
  alone: boolean
}

/** How one type of add-on is checked, declared and adapted to plain data, on the add-on's side. */
export interface Kind<Addon extends BaseAddon = BaseAddon> {
  /** The manifest's `type`, and what the base class gives as its `ADDON_TYPE`. */
  type: string
  /** The name of the base class, for error messages. */
  base: string
  /** For an app's own type, its folder under `addons/`. By default, the type. */
  folder?: string
  /**
   * For an app's own type, what a sandbox imports: the package's name, and the `import.meta.url` of
   * its module that exports the kind and the base class. Without it, the type has no sandbox.
   */
  module?: { name: string; url: string }
  /** Methods that can wait for the first use. Overriding any other activates the add-on at start-up. */
  onDemand: readonly string[]
  /** The points that it contributes at, beside commands, events and the bus. A sandbox goes by their rules. */
  points?: readonly Point[]
  /** The services that its base class asks for, beside those of `this.host`. */
  services?: readonly HostService[]
  /** Checks a constructed object, and turns its methods into options and contributions. */
  declare?(addon: Addon, context: DeclareContext): void
  /** Runs after the object's own `start()`. */
  start?(addon: Addon): MaybePromise<void>
  /** The object's stop hooks, in the order they run. They come before what it deferred. */
  stopHooks?(addon: Addon, reason: StopReason): (() => unknown)[]
}

/** A class, a factory, an instance, or a list of these. */
export type AddonSource =
  BaseAddon | (new () => BaseAddon) | (() => MaybePromise<AddonSource>) | readonly AddonSource[]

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
