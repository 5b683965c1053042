import { type Item, openRegistry, type Registry } from '../registry/registry.js'
import type { Versioned } from '../storage/format.js'
import type { Store } from '../storage/storage.js'

/** The shared record of the add-ons that every machine is to have. Writing it commits a change. */
export const WANTED = 'addons'

/** It has the registry's format, with no links and no pending moves. */
export function openWanted(shared: Store): Versioned<Registry> {
  return openRegistry(shared, WANTED)
}

/** The digest of the files that are packed for a version. */
export function contentDigest({ sha256, sha256_without_litter }: Item): string {
  return sha256_without_litter ?? sha256 ?? ''
}

/** The blob that holds a version's files. */
export function packKey(item: Item): string {
  return `addons/${contentDigest(item)}`
}

/** The blobs of an add-on's current and kept versions. */
export function packKeys(item: Item | undefined): string[] {
  return [item, item?.previous].flatMap((version) => (version ? packKey(version) : []))
}
