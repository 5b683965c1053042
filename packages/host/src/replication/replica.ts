import { mkdir, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { messageOf, Queues, type Undo } from '@addons/core'
import { closed } from '@addons/core/kernel'
import { type Paths, pathsIn } from '../home.js'
import type { InventoryParts } from '../install/inventory.js'
import type { Publish } from '../install/journal.js'
import type { Registry } from '../install/registry.js'
import type { HostOptions } from '../options.js'
import { networkContext } from '../sources/network.js'
import { diskStorage } from '../storage/disk.js'
import { busy } from '../storage/lock.js'
import type { Storage, Store } from '../storage/storage.js'
import { type Copier, copyWanted } from './copy.js'
import { openWanted, WANTED } from './wanted.js'

const LEASE_WAIT_MS = 60_000
const RETRY_MS = 500

/** One machine's copy of the add-ons in a shared storage. */
export class Replica {
  /** The copy has a folder of its own, so that following never removes what the home holds itself. */
  readonly paths: Paths
  /** This machine's registry, caches and locks. */
  readonly local: Storage
  readonly #shared: Store
  readonly #temporary: string | undefined
  readonly #turns = new Queues()
  readonly #closing = new AbortController()
  #copier: Copier | undefined
  #followed: Registry | undefined
  #unwatch: Undo | undefined
  #isFailing = false
  #retry: NodeJS.Timeout | undefined

  /** Without a home, the copy is in a temporary folder. */
  static async open(shared: Store, home: Paths | undefined): Promise<Replica> {
    if (home) return new Replica(shared, pathsIn(join(home.home, 'replica'), home.profile))
    const folder = join(await realpath(tmpdir()).catch(tmpdir), `addons-${crypto.randomUUID()}`)
    // On a read-only disk, a host with nothing installed still runs.
    await mkdir(folder, { mode: 0o700 }).catch(() => {})
    return new Replica(shared, pathsIn(folder), folder)
  }

  private constructor(shared: Store, paths: Paths, temporary?: string) {
    this.#shared = shared
    this.paths = paths
    this.local = diskStorage(paths)
    this.#temporary = temporary
  }

  /** Makes the copy whole, and has every commit to it go through the shared record. */
  async start(parts: InventoryParts, options: HostOptions, warn: Copier['warn']): Promise<void> {
    const shared = this.#shared
    const network = networkContext(options, { signal: this.#closing.signal })
    this.#copier = { parts, shared, network, warn }
    parts.journal.sharing = (commit, signal) => this.#share(parts.folders.root, commit, signal)
    await this.#catchUp()
    if (options.start === false) return
    this.#unwatch = shared.watch((key) => key === WANTED && void this.follow(), [WANTED])
    // Something may have changed between the first reading and the watch.
    void this.follow()
  }

  /** Catches up now. If it cannot, it says so once, and keeps trying in the background. */
  async follow(): Promise<void> {
    try {
      await this.#catchUp()
      this.#isFailing = false
    } catch (error) {
      if (this.#closing.signal.aborted) return
      if (!this.#isFailing) {
        this.#copier?.warn(`The shared add-ons cannot be followed just now: ${messageOf(error)}`)
      }
      this.#isFailing = true
      clearTimeout(this.#retry)
      this.#retry = setTimeout(() => void this.follow(), RETRY_MS).unref()
    }
  }

  /** Cancels any copying, and follows no more. */
  stop(): void {
    this.#closing.abort(closed())
    this.#unwatch?.()
    clearTimeout(this.#retry)
  }

  async close(): Promise<void> {
    this.stop()
    await this.#turns.drain()
    await this.local.close()
    if (this.#temporary) await rm(this.#temporary, { recursive: true, force: true, maxRetries: 3 })
  }

  #catchUp(): Promise<Registry> {
    return this.#turns.run(WANTED, async () => {
      for (;;) {
        this.#closing.signal.throwIfAborted()
        const wanted = await openWanted(this.#shared).get()
        const isFollowed = this.#followed && this.#followed.revision === wanted.revision
        if (!isFollowed && !(await copyWanted(this.#copier as Copier, wanted))) continue
        this.#followed = wanted
        return wanted
      }
    })
  }

  async #share(
    root: string,
    commit: (publish: Publish) => Promise<boolean>,
    signal: AbortSignal | undefined,
  ): Promise<boolean> {
    const shared = this.#shared
    const { publish } = await import('./publish.js')
    const lease = await shared.lease(WANTED, { waitMs: LEASE_WAIT_MS, signal })
    if (!lease) throw busy('The shared add-ons')
    try {
      const wanted = await this.#catchUp()
      return await commit((local, changes) => publish({ shared, root, local, wanted }, changes))
    } finally {
      await lease.release()
    }
  }
}
