import { isAddonError, isRecord, own } from '@addons/core/internal'
import { type Format, versioned } from '../storage/format.js'
import type { Supervisor } from './supervisor.js'

/** The generation of each id, as this profile last saw it. */
const SEEN: Format<{ seen: Record<string, number> }> = {
  version: 1,
  empty: () => ({ seen: {} }),
  check: ({ seen }) => (isRecord(seen) ? undefined : '"seen" must be an object'),
}

/**
 * Switches off, in the operator's profile, each id that was uninstalled since it last looked, and
 * ends its grants. Profiles share add-ons, so its flag would otherwise run whatever has the id now.
 */
export async function applyRevocations(supervisor: Supervisor): Promise<void> {
  const { library, profile } = supervisor
  if (!library.place.home) return
  const { generations = {} } = await library.registry.read()
  if (JSON.stringify(generations) === JSON.stringify(library.registry.applied)) return
  await revoke(supervisor, generations)
  // Another host of this profile may have been first, and switched them off itself.
  await profile.refresh()
  library.registry.applied = generations
}

async function revoke(
  { library, profile, store }: Supervisor,
  generations: Record<string, number>,
): Promise<void> {
  const record = versioned(store, 'generations', SEEN)
  const { seen } = await record.get()
  // A machine's copy may lag behind what another has already applied to this profile.
  const isNews = ([id, generation]: [string, number]): boolean =>
    library.journal.isShared ? (own(seen, id) ?? 0) < generation : own(seen, id) !== generation
  const news = Object.entries(generations).filter(isNews)
  const revoked = news.map(([id]) => id)
  if (revoked.length === 0) return
  // A flag that another process set must go too.
  await profile.refresh()
  try {
    for (const id of revoked) {
      if (profile.enabled(id)) await profile.setEnabled(id, false)
      const { trusted: _trusted, granted: _granted, revoked: _revoked, ...rest } = profile.grant(id)
      await profile.setGrant(id, rest)
    }
    await record.update((now) => ({
      seen: library.journal.isShared ? { ...now.seen, ...Object.fromEntries(news) } : generations,
    }))
  } catch (error) {
    if (!isAddonError(error, 'E_WRITE_FAILED')) throw error
    // The rest of a read-only profile still runs.
    for (const id of revoked) {
      const entry = library.find(id)
      if (entry?.installed && profile.enabled(id)) library.put({ ...entry, problem: error })
    }
  }
}
