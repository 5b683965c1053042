import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { BASE_POINTS, type Point } from '@addons/core/internal'
import type { Slot } from '@addons/core/internal/kernel'
import type { Supervisor } from '../supervisor/supervisor.js'
import type { Finding } from './finding.js'

type Parts = Pick<Supervisor, 'kernel' | 'library'>

/** What an enabled add-on brings that no feature of this host makes work. */
export async function examineFeatures({ kernel, library }: Parts, slot: Slot): Promise<Finding[]> {
  const entry = library.find(slot.id)
  if (!entry) return []
  const names = new Set(slot.contributions.map(({ point }) => point))
  // Importing a kind takes time, so it is asked only about points that the kernel does not know.
  const isKnown = [...names].every((name) => kernel.findPoint(name))
  const kind = isKnown ? undefined : await library.kinds.get(entry).catch(() => undefined)
  const isUsed = ({ name, shipped }: Point): boolean =>
    names.has(name) || Boolean(shipped && entry.dir && existsSync(join(entry.dir, shipped)))
  return [...BASE_POINTS, ...(kind?.points ?? [])]
    .filter((point) => point.feature && !kernel.served.has(point.name) && isUsed(point))
    .map(({ name, feature }) => ({
      severity: 'warning',
      check: 'features',
      addon: slot.id,
      cause: `The ${name} of ${slot.id} does nothing in this app`,
      fix: `Add ${feature} to the features of createHost().`,
    }))
}

/** Logs each of those once, now and as add-ons change. */
export function logMissingFeatures(supervisor: Parts): Promise<void> {
  const { kernel, library } = supervisor
  const examined = new WeakSet<Slot['contributions']>()
  const logged = new Set<string>()
  const look = async (): Promise<void> => {
    for (const slot of kernel.slots.all) {
      // An add-on that is only on trial has no entry yet.
      const entry = library.find(slot.id)
      if (!entry || examined.has(slot.contributions)) continue
      examined.add(slot.contributions)
      // An app's providers need no feature, and their kinds must stay unimported until they are used.
      if (entry.origin === 'builtin' && entry.type !== 'plugin') continue
      for (const { cause, fix } of await examineFeatures(supervisor, slot)) {
        if (!logged.has(cause)) kernel.reporter.log('warn', `${cause}. ${fix}`, slot.id)
        logged.add(cause)
      }
    }
  }
  kernel.onChange(() => void look())
  return look()
}
