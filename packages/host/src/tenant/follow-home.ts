import type { Registry } from '../registry/registry.js'
import { changedBetween } from '../registry/view.js'
import { vanished } from '../storage/format.js'
import type { Store } from '../storage/storage.js'
import { applyChanges, Follower } from '../supervisor/follower.js'
import { applyRevocations } from '../supervisor/revocations.js'
import type { Lifecycle } from './lifecycle.js'
import type { TenantParts } from './parts.js'

/**
 * Keeps the operator's add-ons in step with what other processes do to the home. While `isInstalling`,
 * the registry is left to the host's own change, which may yet be taken back.
 */
export function followHome(
  parts: TenantParts,
  lifecycle: Lifecycle,
  shared: Store,
  isInstalling: () => boolean,
): Follower {
  const { library, profile, store } = parts
  let followed: Registry = library.filledFrom
  const follower = new Follower(parts, async (doubt) => {
    const registry =
      library.place.home && !isInstalling() ? await library.registry.read() : followed
    if (doubt && followed.revision && !registry.revision) throw vanished(shared, 'registry')
    await profile.refresh({ doubt })
    const ids = changedBetween(followed, registry)
    if (ids.length > 0) await Promise.all([applyRevocations(parts, store), library.records.load()])
    followed = registry
    await applyChanges(parts, lifecycle, new Set(ids))
  })
  follower.watch(shared, ['registry'])
  // Something may have changed between the first reading and the watch.
  follower.soon()
  return follower
}
