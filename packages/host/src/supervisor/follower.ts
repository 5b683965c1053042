import { APP, messageOf, type Undo } from '@addons/core/internal'
import type { Registry } from '../registry/registry.js'
import { changedBetween } from '../registry/view.js'
import { vanished } from '../storage/format.js'
import type { Store } from '../storage/storage.js'
import type { Supervisor } from './supervisor.js'

/** Changes that come this close together are taken as one. */
const GATHER_MS = 50
const RETRY_MS = 500
/** For this many tries, a file that is gone or unreadable is taken to be in the middle of a save. */
const DOUBTFUL_TRIES = 6

/** Tells a supervisor what other processes store, one pass at a time. It never keeps the process alive. */
export class Follower {
  readonly #supervisor: Supervisor
  /** The store of the registry. Only the operator follows installs. */
  readonly #home: Store | undefined
  readonly #undos: Undo[] = []
  #registry: Registry
  #timer: NodeJS.Timeout | undefined
  #pass: Promise<void> = Promise.resolve()
  #failures = 0
  #closed = false

  constructor(supervisor: Supervisor) {
    const { library, operator } = supervisor
    this.#supervisor = supervisor
    this.#home = operator || !library.place.home ? undefined : library.journal.store
    this.#registry = library.filledFrom
    this.#watch(supervisor.store, ['config', 'secrets'])
    if (this.#home) this.#watch(this.#home, ['registry'])
  }

  soon(delay = GATHER_MS): void {
    if (this.#closed) return
    this.#timer ??= setTimeout(() => {
      this.#pass = this.#pass.then(() => this.#run())
    }, delay).unref()
  }

  /** Acts on all that has been stored since the last time. With `doubt`, a record that has vanished is an error. */
  async catchUp(doubt: boolean): Promise<void> {
    const supervisor = this.#supervisor
    const { kernel, profile, library } = supervisor
    const before = this.#registry
    const registry = this.#home ? await library.registry.read() : before
    if (this.#home && doubt && before.revision && !registry.revision)
      throw vanished(this.#home, 'registry')
    await profile.refresh({ doubt })
    const newFiles = new Set(changedBetween(before, registry))
    if (newFiles.size > 0)
      await Promise.all([supervisor.applyRevocations(), library.records.load()])
    this.#registry = registry

    const changes = profile.takeChanges()
    const appChanged = changes.delete(APP)
    // The policy is among the app's settings.
    if (appChanged) await supervisor.followPolicy()
    const ids = new Set([...newFiles, ...changes.keys()])
    await kernel.watchers.during(ids.size, async () => {
      for (const id of ids) {
        await supervisor.follow(id, async () => {
          const slot = supervisor.slot(id)
          try {
            await supervisor.reconcile(id, newFiles.has(id))
          } finally {
            // No run goes on with rights that are no longer its own.
            if (slot && changes.get(id)?.rights) await supervisor.restart(id, slot)
          }
          // A run that has just begun has read the new values already.
          if (supervisor.slot(id) !== slot) return
          if (changes.get(id)?.values) await kernel.configuration.apply(id)
          else slot?.refresh()
        })
      }
    })
    if (appChanged) await kernel.configuration.apply(APP)
  }

  /** Stops listening at once, and resolves when a pass under way has ended. */
  close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#timer)
    for (const undo of this.#undos.splice(0)) undo()
    return this.#pass
  }

  #watch(store: Store, keys: readonly string[]): void {
    this.#undos.push(store.watch((key) => keys.includes(key) && this.soon(), keys))
  }

  async #run(): Promise<void> {
    this.#timer = undefined
    if (this.#closed) return
    try {
      await this.catchUp(this.#failures < DOUBTFUL_TRIES)
      this.#failures = 0
    } catch (error) {
      if (++this.#failures === DOUBTFUL_TRIES && !this.#closed) {
        const { reporter } = this.#supervisor.kernel
        reporter.log('warn', `A change was not followed: ${messageOf(error)}`)
      }
      this.soon(RETRY_MS)
    }
  }
}
