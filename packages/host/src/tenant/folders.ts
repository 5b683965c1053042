import type { Manifest } from '@addons/core/manifest'
import { filesOf } from '../addons/entry.js'
import type { TenantParts } from './parts.js'

/** The files of an enabled add-on, for a feature that acts on what they hold. */
export interface AddonFolder {
  id: string
  dir: string
  manifest: Manifest | undefined
  /** Changes whenever the files do. It is empty for an add-on that is part of the app. */
  fingerprint: string
  /** Checks the files against their pin. Call it before running or serving any of them. */
  verify(): Promise<void>
  /** The add-on's own data folder, made if need be. */
  dataDir(): string
}

export function enabledFolders({ name, kernel, shelf, running }: TenantParts): AddonFolder[] {
  return kernel.slots.all.flatMap(({ id, phase }) => {
    const entry = running.get(id)
    if (!entry?.dir || entry.problem || phase === 'failed') return []
    const files = filesOf(entry)
    return {
      id,
      dir: entry.dir,
      manifest: entry.manifest as Manifest | undefined,
      fingerprint: files?.fingerprint ?? '',
      verify: async () => (files?.digest ? shelf.inventory.verify(files) : undefined),
      dataDir: () => shelf.place.dataDir(id, name),
    }
  })
}
