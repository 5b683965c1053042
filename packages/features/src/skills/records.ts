import { type AddonFolder, addonKey, type Format, type Store, versioned } from '@addons/host'
import type { Findings } from './types.js'

const FORMAT: Format<{ fingerprint?: string; findings?: Findings }> = {
  version: 1,
  empty: () => ({}),
  check: () => undefined,
}

/** An add-on's skills. They are recorded, so that YAML is parsed only when its files have changed. */
export async function findingsOf(store: Store, folder: AddonFolder): Promise<Findings> {
  const { id, fingerprint } = folder
  const record = versioned(store, addonKey(id, 'skills'), FORMAT)
  // The record only saves time, so a store that cannot be read or written stops nothing.
  const stored = fingerprint ? await record.get().catch(() => undefined) : undefined
  if (stored?.findings && stored.fingerprint === fingerprint) return stored.findings
  const { scan } = await import('./scan.js')
  const findings = await scan(folder)
  if (fingerprint) await record.update(() => ({ fingerprint, findings })).catch(() => {})
  return findings
}
