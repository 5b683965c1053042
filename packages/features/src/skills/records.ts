import { type AddonFolder, addonKey, type Store } from '@addons/host'
import type { Findings } from './types.js'

const FORMAT = 1

interface Stored extends Findings {
  format: number
  fingerprint: string
}

/** An add-on's skills. They are recorded, so that YAML is parsed only when its files have changed. */
export async function findingsOf(store: Store, folder: AddonFolder): Promise<Findings> {
  const { id, fingerprint } = folder
  const key = addonKey(id, 'skills')
  // The record only saves time, so a store that cannot be read or written stops nothing.
  const stored = fingerprint ? await store.get<Stored>(key).catch(() => undefined) : undefined
  if (stored?.format === FORMAT && stored.fingerprint === fingerprint) return stored
  const { scan } = await import('./scan.js')
  const findings = await scan(folder)
  if (fingerprint) {
    const record = { format: FORMAT, fingerprint, ...findings }
    await store
      .update<Stored>(key, (old) => (old && old.format > FORMAT ? old : record))
      .catch(() => {})
  }
  return findings
}
