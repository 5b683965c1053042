import { own } from '@addons/core/internal'
import type { LocatedStore } from '../storage/format.js'
import { openRegistry, type Registry } from './registry.js'

/** The registry as a running host sees it. While it has not changed, looking costs one `stat`. */
export class RegistryView {
  /** The generations that this host's profile has been brought into line with. */
  applied: Readonly<Record<string, number>> = {}
  /** What was last read. */
  latest: Readonly<Registry> = { items: {} }
  readonly #store: LocatedStore
  #cached: { stamp: string; registry: Registry } | undefined

  constructor(store: LocatedStore) {
    this.#store = store
  }

  async read(): Promise<Readonly<Registry>> {
    const stamp = this.#store.stamp?.('registry')
    if (this.#cached && this.#cached.stamp === stamp) return this.#cached.registry
    const registry = await openRegistry(this.#store).get()
    // A file that came during the reading may go again, and so bring the old stamp back.
    const isSteady = stamp !== undefined && stamp === this.#store.stamp?.('registry')
    this.#cached = isSteady ? { stamp, registry } : undefined
    this.latest = registry
    return registry
  }

  /** Like `read`, but a registry that cannot be read counts as unchanged. */
  peek(): Promise<Readonly<Registry>> {
    return this.read().catch(() => this.latest)
  }
}

/** How often `id` has been uninstalled. */
export function generationOf(generations: Registry['generations'], id: string): number {
  return own(generations, id) ?? 0
}

/** The ids that were installed, replaced or uninstalled between two readings. */
export function changedBetween(before: Registry, after: Registry): string[] {
  if (before === after) return []
  const state = ({ items, generations }: Registry, id: string): string =>
    JSON.stringify([own(items, id), generationOf(generations, id)])
  const ids = new Set([before.items, after.items, after.generations ?? {}].flatMap(Object.keys))
  return [...ids].filter((id) => state(before, id) !== state(after, id))
}
