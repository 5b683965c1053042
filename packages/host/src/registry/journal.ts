import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isAddonError, Queues } from '@addons/core/internal'
import { exists } from '../files.js'
import { unwritable } from '../storage/files.js'
import type { Versioned } from '../storage/format.js'
import { busy, withLease } from '../storage/lock.js'
import type { Store } from '../storage/storage.js'
import { renamePatiently } from '../storage/write-atomic.js'
import type { Place } from './place.js'
import {
  type Change,
  type Move,
  openRegistry,
  type Registry,
  revise,
  withChanges,
} from './registry.js'
import { RegistryView } from './view.js'
import { Workspaces } from './workspace.js'

const LOCK = 'install'

/** How to commit. */
export interface CommitOptions {
  signal?: AbortSignal
  /** Runs once nothing here stands in the way of the changes. If it throws, none is made. */
  beforeWrite?(registry: Registry, changes: readonly Change[]): Promise<void>
  /** Hears why `addons.lock` could not follow. The commit stands, and the next command tries again. */
  onStaleLock?(error: unknown): void
}

/** Makes changes of the latest registry, or gives up. */
export type Plan = (registry: Registry) => Promise<Change[] | undefined>

/**
 * Keeps the registry and the folders under `root` in step. Writing a change to the registry commits
 * it; its moves follow, and whoever comes next makes them if this process dies first.
 */
export class Journal {
  /** Whether the folders are this machine's copy of add-ons that machines share. */
  readonly isShared: boolean = false
  readonly place: Place
  /** This machine's registry, caches and locks. */
  readonly store: Store
  /** For looking without the lock. A commit always reads the record itself. */
  readonly view: RegistryView
  readonly workspaces = new Workspaces(this)
  readonly #registry: Versioned<Registry>
  readonly #turns = new Queues()

  constructor(place: Place, store: Store) {
    this.place = place
    this.store = store
    this.view = new RegistryView(store)
    this.#registry = openRegistry(store)
  }

  /** The `addons` folder. */
  get root(): string {
    return this.place.paths.addons
  }

  /** What `look` finds on the disk while no change is being made. It usually takes no lock. */
  async read<T>(look: (registry: Registry) => Promise<T>): Promise<T> {
    let mayLock = true
    for (;;) {
      const registry = await this.view.read()
      if (!mayLock || !(registry.pending?.length || registry.unlocked?.length)) {
        const found = await look(registry)
        if ((await this.view.read()).revision === registry.revision) return found
      }
      try {
        return await this.hold(look)
      } catch (error) {
        // One who may not write here can take no lock, and so looks until no change comes between.
        if (!isAddonError(error, 'E_WRITE_FAILED')) throw error
        mayLock = false
      }
    }
  }

  /** Runs `task` under the lock, so that no change is committed meanwhile. */
  hold<T>(task: (registry: Registry) => Promise<T>): Promise<T> {
    return this.#alone(undefined, async () => task((await this.#recover()).registry))
  }

  /** Commits all that `plan` makes of the latest registry, or none of it. False if it gives up. */
  commit(plan: Plan, options: CommitOptions = {}): Promise<boolean> {
    return this.#alone(options.signal, async () => {
      const { registry, failures } = await this.#recover()
      const changes = await plan(registry)
      if (!changes) return false
      for (const { id } of changes) if (failures.has(id)) throw failures.get(id)
      options.signal?.throwIfAborted()
      if (changes.length === 0) return true
      await options.beforeWrite?.(registry, changes)
      const committed = await this.#apply(registry, changes)
      // The change is whole. If the note of its moves cannot be removed now, it will be later.
      const finished = changes.map(({ id }) => id)
      await this.#settle(committed, finished, options.onStaleLock).catch(() => {})
      return true
    })
  }

  /** Takes in what other machines have committed. A home's own folders are always current. */
  async follow(): Promise<void> {}

  /** Cancels any following. */
  stop(): void {}

  /** Removes the folders, if they were temporary. */
  close(): Promise<void> {
    return this.place.close()
  }

  #alone<T>(signal: AbortSignal | undefined, task: () => Promise<T>): Promise<T> {
    const lease = { name: LOCK, what: this.root, signal }
    return this.#turns.run(LOCK, () => withLease(this.store, lease, task))
  }

  async #apply(before: Registry, changes: readonly Change[]): Promise<Registry> {
    const committed = await this.#registry.update((registry) => {
      // Only a holder that was taken for dead, and so lost the lock, can find another revision.
      if (registry.revision !== before.revision) throw busy(this.root)
      return withChanges(registry, changes)
    })
    const moves = changes.flatMap((change) => change.moves)
    try {
      await makeMoves(this.root, moves)
    } catch (error) {
      const { items, pending, unlocked, generations } = before
      // If the change cannot be taken back either, it stays committed, to be finished later.
      await makeMoves(this.root, moves.map(([from, to]): Move => [to, from]).reverse())
        .then(() =>
          this.#registry.update((now) => revise(now, { items, pending, unlocked, generations })),
        )
        .catch(() => {})
      throw unwritable(this.root, error)
    }
    return committed
  }

  /** Finishes what dead processes committed. A change that is stuck holds up only its own add-on. */
  async #recover(): Promise<{ registry: Registry; failures: Map<string, unknown> }> {
    const registry = await this.#registry.get()
    const failures = new Map<string, unknown>()
    const finished: string[] = []
    for (const { id, workspace, moves } of registry.pending ?? []) {
      try {
        // With its workspace deleted by hand, moves that were made would look unmade.
        if (exists(join(this.root, workspace))) await makeMoves(this.root, moves)
        finished.push(id)
      } catch (error) {
        failures.set(id, unwritable(this.root, error))
      }
    }
    try {
      return { registry: await this.#settle(registry, finished), failures }
    } catch (error) {
      for (const id of finished) failures.set(id, unwritable(this.root, error))
      return { registry, failures }
    }
  }

  /** Brings `addons.lock` up to date, and removes the notes of what is now done. */
  async #settle(
    registry: Registry,
    finished: readonly string[],
    onStaleLock?: CommitOptions['onStaleLock'],
  ): Promise<Registry> {
    let { unlocked } = registry
    if (unlocked) {
      try {
        const { writeLock } = await import('./lock.js')
        await writeLock(this.place.paths, registry, unlocked)
        unlocked = undefined
      } catch (error) {
        onStaleLock?.(error)
      }
    }
    if (finished.length === 0 && unlocked === registry.unlocked) return registry
    return this.#registry.update((now) =>
      revise(now, { unlocked, pending: now.pending?.filter(({ id }) => !finished.includes(id)) }),
    )
  }
}

/**
 * Makes the moves that are not yet made, in order. Each target is free when its turn comes and is
 * filled again if a later move empties it, so a target that exists marks a move as made.
 */
async function makeMoves(root: string, moves: readonly Move[]): Promise<void> {
  for (const [from, to] of moves) {
    if (exists(join(root, from)) && !exists(join(root, to))) {
      await mkdir(dirname(join(root, to)), { recursive: true })
      await renamePatiently(join(root, from), join(root, to))
    }
  }
}
