import {
  type AddonError,
  type Builtin,
  type Declaration,
  isStaticType,
  type MaybePromise,
} from '@addons/core/internal'
import type { Manifest, ManifestFields } from '@addons/core/internal/manifest'
import type { AddonFiles } from '../registry/addon-files.js'

/** How an add-on came to the host: inside the app, through `add`, among the app's npm packages, or from the home. */
export type Origin = 'builtin' | 'added' | 'discovered' | 'installed' | 'linked'

interface Common {
  id: string
  type: string
  version: string
  /** Absent if it cannot be read. */
  manifest: ManifestFields | Manifest | undefined
  origin: Origin
  /** Its folder, where its `locale/` is. */
  dir?: string
  /** Its place among the listeners of an event. */
  rank: string
  /** Whether it is on until the user chooses. */
  enabledByDefault: boolean
  /** Whether it is of a kind that only has files to be read. It needs no consent, so nothing may run them. */
  passive: boolean
  /** Why it must not be loaded. */
  problem?: AddonError
}

/** An add-on whose code is in the home, or linked from it. */
export interface HomeEntry extends Common {
  installed: AddonFiles
}

/** An add-on whose code is part of the app. */
export interface AppEntry extends Common {
  installed?: undefined
  declaration?: Declaration
  texts?: Builtin['texts']
  /** Whether it is a ready-made object. */
  instance?: boolean
  /** Set if it is in one of the app's npm packages. It is then loaded from `files`, not by `load`. */
  discovered?: { packageName: string; files: AddonFiles }
  load(): MaybePromise<unknown>
}

/** An add-on that the host knows, whether or not it is enabled. */
export type Entry = HomeEntry | AppEntry

/** The folder that an add-on's code is loaded from, unless the app hands the code over. */
export function filesOf(entry: Entry): AddonFiles | undefined {
  return entry.installed ? entry.installed : entry.discovered?.files
}

/** Whether its manifest names no entrypoint. */
export function hasNoCode(entry: Entry): boolean {
  const manifest = filesOf(entry)?.manifest
  return entry.passive || (manifest !== undefined && !manifest.entrypoint?.length)
}

/** Whether two readings of an add-on found the same. */
export function sameFiles(one: Entry, other: Entry): boolean {
  const [a, b] = [filesOf(one), filesOf(other)]
  return (
    a?.fingerprint === b?.fingerprint &&
    a?.dir === b?.dir &&
    one.problem?.code === other.problem?.code
  )
}

export function homeEntry(installed: AddonFiles): HomeEntry {
  const { id, type, version, manifest, dir, problem, linked } = installed
  const origin = linked ? 'linked' : 'installed'
  const passive = isStaticType(type)
  const common = { id, type, version, manifest, dir, problem, installed, origin } as const
  return { ...common, rank: `2:${id}`, passive, enabledByDefault: passive }
}

/** An add-on that the app hands over. Built-ins rank first, then these, then what is installed. */
export function appEntry(
  origin: 'builtin' | 'added',
  index: number,
  addon: Builtin | (Pick<AppEntry, 'load'> & { manifest: ManifestFields; enabled: true }),
): AppEntry {
  const { manifest, enabled: enabledByDefault = false } = addon
  const { id, type, version } = manifest
  const rank = `${origin === 'builtin' ? 0 : 1}:${String(index).padStart(9, '0')}`
  const common = { id, type, version, origin, rank, enabledByDefault, passive: isStaticType(type) }
  return { ...addon, ...common, load: () => addon.load() }
}
