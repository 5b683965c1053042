import { join } from 'node:path'
import type { StaticType } from '@addons/core'
import type { Manifest } from '@addons/core/manifest'
import { type Entry, filesOf } from '../artifacts/entry.js'
import { confinedTo, exceeds } from '../backends/grants.js'
import { grantOf, type TenantParts } from './parts.js'

/** The files of an enabled add-on, for a feature that acts on what they hold. */
export interface AddonFolder {
  /** The add-on's id. */
  id: string
  /** The absolute path of its files. */
  dir: string
  /** Its manifest, if it has one. */
  manifest: Manifest | undefined
  /** Changes whenever the files do. It is empty for an add-on that is part of the app. */
  fingerprint: string
  /** If so, run nothing for it outside its own process. */
  readonly sandboxed: boolean
  /** Checks the files against their pin. Call it before running or serving any of them. */
  verify(): Promise<void>
  /** The add-on's own data folder, made if need be. */
  dataDir(): string
}

/** Where themes or translations come from, weakest first. The two override folders need not exist. */
export interface FolderLayers {
  /** The overrides for every profile. Absent if the home is the profile. */
  base: string | undefined
  /** The enabled add-ons of that type, in order of id. */
  addons: AddonFolder[]
  /** The active profile's overrides. Absent if there is no home. */
  profile: string | undefined
}

/** Themes and locale packs are left out: they need no consent, so no feature may run their files. */
export function enabledFolders(parts: TenantParts, only?: string): AddonFolder[] {
  const { slots } = parts.kernel
  const wanted = only === undefined ? slots.all : [slots.get(only) ?? []].flat()
  return wanted.flatMap(({ id, phase }) =>
    phase === 'failed' ? [] : folderOf(parts, parts.running.get(id)),
  )
}

export function folderLayers(parts: TenantParts, type: StaticType): FolderLayers {
  const { home } = parts.library.place
  const name = type === 'theme' ? 'css' : 'locale'
  return {
    base: home && home.home !== home.profile ? join(home.home, name) : undefined,
    addons: [...parts.running.values()]
      .filter((entry) => entry.type === type)
      .sort((one, other) => (one.id < other.id ? -1 : 1))
      .flatMap((entry) => folderOf(parts, entry)),
    profile: home && join(home.profile, name),
  }
}

function folderOf(parts: TenantParts, entry: Entry | undefined): AddonFolder[] {
  const { name, library } = parts
  if (!entry?.dir || entry.problem) return []
  const { id, dir } = entry
  const files = filesOf(entry)
  return [
    {
      id,
      dir,
      manifest: entry.manifest as Manifest | undefined,
      fingerprint: files?.fingerprint ?? '',
      get sandboxed() {
        const grant = grantOf(parts, id)
        return confinedTo(entry, grant) !== undefined || exceeds(entry, grant)
      },
      verify: async () => (files?.digest ? library.inventory.verify(files) : undefined),
      dataDir: () => library.place.dataDir(id, name),
    },
  ]
}
