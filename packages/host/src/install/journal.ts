import { join } from 'node:path'
import { isAddonError, own } from '@addons/core'
import { unwritable } from '../storage/files.js'
import type { Versioned } from '../storage/format.js'
import { busy } from '../storage/lock.js'
import { Queues } from '../storage/queues.js'
import type { Store } from '../storage/storage.js'
import { exists } from './files.js'
import { makeMoves, undoMoves } from './moves.js'
import { type Item, openRegistry, type Pending, type Registry, revise } from './registry.js'

const LOCK = 'install'
const LOCK_WAIT_MS = 60_000

/** What a commit does to one add-on: its new item, if any, and the moves that put it in place. */
export interface Change extends Pending {
  item: Item | undefined
}

/**
 * Keeps the registry and the folders under `root` in step. Writing a change to the registry commits
 * it; its moves follow, and whoever comes next makes them if this process dies first.
 */
export class Journal {
  readonly #root: string
  readonly #store: Store
  readonly #registry: Versioned<Registry>
  readonly #turns = new Queues()

  constructor(root: string, store: Store) {
    this.#root = root
    this.#store = store
    this.#registry = openRegistry(store)
  }

  /** What `look` finds on the disk while no change is being made. It usually takes no lock. */
  async read<T>(look: (registry: Registry) => Promise<T>): Promise<T> {
    let mayLock = true
    for (;;) {
      const registry = await this.#registry.get()
      if (!mayLock || !registry.pending?.length) {
        const found = await look(registry)
        if ((await this.#registry.get()).revision === registry.revision) return found
      }
      try {
        return await this.#alone(undefined, async () => look((await this.#recover()).registry))
      } catch (error) {
        // One who may not write here can take no lock, and so looks until no change comes between.
        if (!isAddonError(error, 'E_WRITE_FAILED')) throw error
        mayLock = false
      }
    }
  }

  /** Commits what `plan` makes of the latest registry. False if it plans nothing. */
  commit(
    plan: (registry: Registry) => Promise<Change | undefined>,
    signal?: AbortSignal,
  ): Promise<boolean> {
    return this.#alone(signal, async () => {
      const { registry, failures } = await this.#recover()
      const change = await plan(registry)
      if (!change) return false
      if (failures.has(change.id)) throw failures.get(change.id)
      signal?.throwIfAborted()
      await this.#apply(registry, change)
      return true
    })
  }

  /** Whether a committed change still needs the files in this workspace. */
  async needs(workspace: string): Promise<boolean> {
    const { pending = [] } = await this.#registry.get()
    return pending.some((change) => change.workspace === workspace)
  }

  #alone<T>(signal: AbortSignal | undefined, task: () => Promise<T>): Promise<T> {
    return this.#turns.run(LOCK, async () => {
      const lease = await this.#store.lease(LOCK, { waitMs: LOCK_WAIT_MS, signal })
      if (!lease) throw busy(this.#root)
      try {
        return await task()
      } finally {
        await lease.release()
      }
    })
  }

  async #apply(before: Registry, { item, ...pending }: Change): Promise<void> {
    const { id, moves } = pending
    await this.#registry.update((registry) => {
      // Only a holder that was taken for dead, and so lost the lock, can find another revision.
      if (registry.revision !== before.revision) throw busy(this.#root)
      return revise(registry, id, item, moves.length > 0 ? pending : undefined)
    })
    if (moves.length === 0) return
    try {
      await makeMoves(this.#root, moves)
    } catch (error) {
      // If the change cannot be taken back either, it stays committed, to be finished later.
      await undoMoves(this.#root, moves)
        .then(() => this.#registry.update((now) => revise(now, id, own(before.items, id))))
        .catch(() => {})
      throw unwritable(this.#root, error)
    }
    // The change is whole. If the note of its moves cannot be removed now, it will be later.
    await this.#settle(id).catch(() => {})
  }

  /** Finishes what dead processes committed. A change that is stuck holds up only its own add-on. */
  async #recover(): Promise<{ registry: Registry; failures: Map<string, unknown> }> {
    let registry = await this.#registry.get()
    const failures = new Map<string, unknown>()
    for (const { id, workspace, moves } of registry.pending ?? []) {
      try {
        // With its workspace deleted by hand, moves that were made would look unmade.
        if (exists(join(this.#root, workspace))) await makeMoves(this.#root, moves)
        registry = await this.#settle(id)
      } catch (error) {
        failures.set(id, unwritable(this.#root, error))
      }
    }
    return { registry, failures }
  }

  #settle(id: string): Promise<Registry> {
    return this.#registry.update((registry) => revise(registry, id, own(registry.items, id)))
  }
}
