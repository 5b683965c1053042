import { mkdir, realpath } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { messageOf, Queues, type Undo } from '@addons/core/internal'
import { closed } from '@addons/core/internal/kernel'
import { type Paths, pathsIn } from '../home.js'
import { type NetworkOptions, networkContext } from '../network.js'
import { type CommitOptions, Journal, type Plan } from '../registry/journal.js'
import { Place } from '../registry/place.js'
import type { Registry } from '../registry/registry.js'
import { diskStorage } from '../storage/disk.js'
import { withLease } from '../storage/lock.js'
import type { Storage, Store } from '../storage/storage.js'
import { type Copier, copyWanted } from './copy.js'
import { openWanted, WANTED } from './wanted.js'

const RETRY_MS = 500

interface ReplicaOptions extends NetworkOptions {
  /** False makes the copy once, and does not watch for changes. */
  start?: boolean
  warn(message: string): void
}

/** The journal of one machine's copy of the add-ons in a shared storage. */
export class Replica extends Journal {
  override readonly isShared = true
  readonly #local: Storage
  readonly #copier: Copier
  readonly #turns = new Queues()
  readonly #closing = new AbortController()
  #followed: Registry | undefined
  #unwatch: Undo | undefined
  #retry: NodeJS.Timeout | undefined

  /** Makes the copy whole, and keeps it so. */
  static async open(
    shared: Store,
    home: Paths | undefined,
    options: ReplicaOptions,
  ): Promise<Replica> {
    const replica = new Replica(await placeOfCopy(home), shared, options)
    await replica.#catchUp().catch(async (error) => {
      await replica.close()
      throw error
    })
    if (options.start === false) return replica
    replica.#unwatch = shared.watch((key) => key === WANTED && void replica.follow(), [WANTED])
    // Something may have changed between the first reading and the watch.
    void replica.follow()
    return replica
  }

  private constructor(place: Place, shared: Store, options: ReplicaOptions) {
    const local = diskStorage(place.paths)
    super(place, local.shared)
    this.#local = local
    const network = networkContext(options, { signal: this.#closing.signal })
    const commitHere = (plan: Plan): Promise<boolean> => super.commit(plan)
    this.#copier = { journal: this, commitHere, shared, network, warn: options.warn }
  }

  /** Commits for every machine and then for this one, while its copy is current and no other commits. */
  override async commit(plan: Plan, options: CommitOptions = {}): Promise<boolean> {
    const { shared } = this.#copier
    const { publish } = await import('./publish.js')
    const lease = { name: WANTED, what: 'The shared add-ons', signal: options.signal }
    return withLease(shared, lease, async () => {
      const base = { shared, root: this.root, wanted: await this.#catchUp() }
      return super.commit(plan, {
        ...options,
        beforeWrite: (local, changes) => publish({ ...base, local }, changes),
      })
    })
  }

  /** Catches up now. If it cannot, it says so once, and keeps trying in the background. */
  override async follow(): Promise<void> {
    try {
      await this.#catchUp()
      clearTimeout(this.#retry)
      this.#retry = undefined
    } catch (error) {
      if (this.#closing.signal.aborted) return
      if (!this.#retry) {
        this.#copier.warn(`The shared add-ons cannot be followed just now: ${messageOf(error)}`)
      }
      clearTimeout(this.#retry)
      this.#retry = setTimeout(() => void this.follow(), RETRY_MS).unref()
    }
  }

  /** Cancels any copying, and follows no more. */
  override stop(): void {
    this.#closing.abort(closed())
    this.#unwatch?.()
    clearTimeout(this.#retry)
  }

  override async close(): Promise<void> {
    this.stop()
    await this.#turns.drain()
    await this.#local.close()
    await super.close()
  }

  #catchUp(): Promise<Registry> {
    return this.#turns.run(WANTED, async () => {
      for (;;) {
        this.#closing.signal.throwIfAborted()
        const wanted = await openWanted(this.#copier.shared).get()
        const isFollowed = this.#followed && this.#followed.revision === wanted.revision
        if (!isFollowed && !(await copyWanted(this.#copier, wanted))) continue
        this.#followed = wanted
        return wanted
      }
    })
  }
}

/** The copy has a folder of its own, so that following never removes what the home holds itself. */
async function placeOfCopy(home: Paths | undefined): Promise<Place> {
  if (home) return new Place(pathsIn(join(home.home, 'replica'), home.profile))
  const folder = join(await realpath(tmpdir()).catch(tmpdir), `addons-${crypto.randomUUID()}`)
  // On a read-only disk, a host with nothing installed still runs.
  await mkdir(folder, { mode: 0o700 }).catch(() => {})
  return new Place(pathsIn(folder), true)
}
