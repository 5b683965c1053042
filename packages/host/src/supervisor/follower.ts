import { APP, isAddonError, messageOf, type Undo } from '@addons/core'
import type { Store } from '../storage/storage.js'
import { stopBlocked } from '../tenant/follow-policy.js'
import type { Lifecycle } from '../tenant/lifecycle.js'
import type { TenantParts } from '../tenant/parts.js'

/** Changes that come this close together are taken as one. */
const GATHER_MS = 50
const RETRY_MS = 500
/** For this many tries, a file that is gone or unreadable is taken to be in the middle of a save. */
const DOUBTFUL_TRIES = 6

/** Brings a tenant into line with what is stored. With `doubt`, a record that has vanished is an error. */
export type CatchUp = (doubt: boolean) => Promise<void>

/** Catches up after each change in the storage, one pass at a time. It never keeps the process alive. */
export class Follower {
  readonly #parts: TenantParts
  readonly #catchUp: CatchUp
  readonly #undos: Undo[] = []
  #timer: NodeJS.Timeout | undefined
  #pass: Promise<void> = Promise.resolve()
  #failures = 0
  #closed = false

  constructor(parts: TenantParts, catchUp: CatchUp) {
    this.#parts = parts
    this.#catchUp = catchUp
    this.watch(parts.store, ['config', 'secrets'])
  }

  watch(store: Store, keys: readonly string[]): void {
    this.#undos.push(store.watch((key) => keys.includes(key) && this.soon(), keys))
  }

  soon(delay = GATHER_MS): void {
    if (this.#closed) return
    this.#timer ??= setTimeout(() => {
      this.#pass = this.#pass.then(() => this.#run())
    }, delay).unref()
  }

  /** Stops listening at once, and resolves when a pass under way has ended. */
  close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#timer)
    for (const undo of this.#undos.splice(0)) undo()
    return this.#pass
  }

  async #run(): Promise<void> {
    this.#timer = undefined
    if (this.#closed) return
    try {
      await this.#catchUp(this.#failures < DOUBTFUL_TRIES)
      this.#failures = 0
    } catch (error) {
      if (++this.#failures === DOUBTFUL_TRIES && !this.#closed) {
        this.#parts.kernel.reporter.log('warn', `A change was not followed: ${messageOf(error)}`)
      }
      this.soon(RETRY_MS)
    }
  }
}

/** Acts on the choices that the profile has read since the last time, and on ids whose files changed. */
export async function applyChanges(
  parts: TenantParts,
  lifecycle: Lifecycle,
  newFiles: ReadonlySet<string> = new Set(),
): Promise<void> {
  const { kernel, profile, library, running } = parts
  const changes = profile.takeChanges()
  const appChanged = changes.delete(APP)
  // The policy is among the app's settings, and may concern any add-on.
  const everyId = appChanged ? library.all.map(({ id }) => id) : []
  if (appChanged) await stopBlocked(parts, lifecycle, [...running.keys()])
  const ids = new Set([...newFiles, ...changes.keys(), ...everyId])
  await kernel.watchers.during(ids.size, async () => {
    for (const id of ids) {
      await reporting(parts, id, () =>
        lifecycle.inTurn(id, async () => {
          const before = kernel.slots.get(id)
          // No run goes on with rights that are no longer its own.
          if (changes.get(id)?.rights && running.has(id)) await lifecycle.stop(id)
          await lifecycle.align(id, newFiles.has(id))
          // A run that has just begun has read the new values already.
          if (kernel.slots.get(id) !== before) return
          if (changes.get(id)?.values) await kernel.configuration.apply(id)
          else before?.refresh()
        }),
      )
    }
  })
  if (appChanged) await kernel.configuration.apply(APP)
}

/** Runs a change that has no caller to throw to. */
export async function reporting(
  { kernel }: TenantParts,
  id: string,
  change: () => Promise<void>,
): Promise<void> {
  try {
    await change()
  } catch (error) {
    if (kernel.closed) return
    if (isAddonError(error)) kernel.reporter.report(error)
    else kernel.reporter.log('error', messageOf(error), id)
  }
}
