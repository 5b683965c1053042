import { existsSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isAddonError, Queues, type Undo } from '@addons/core/internal'
import { DiskFeeds, settledStamp } from './disk-feed.js'
import { OWNER_ONLY, readIfPresent, readRecord, removeEmptyFolders, unwritable } from './files.js'
import type { LocatedStore } from './format.js'
import {
  blobPlace,
  keyFileOf,
  type Layout,
  listKeys,
  listTenants,
  type Paths,
  type Place,
  recordPlace,
  sharedLayout,
  tenantLayout,
} from './layout.js'
import { busy, lockFile, takeLock } from './lock.js'
import { fileName } from './names.js'
import type { Lease, LeaseOptions, Storage } from './storage.js'
import { removeLeftovers, syncFolder, writeAtomic } from './write-atomic.js'

/** What the stores of one storage have in common. A store itself holds nothing. */
interface Common {
  writes: Queues
  feeds: DiskFeeds
  leases: Set<Lease>
  closed: boolean
}

/** Saves a file's content, or deletes the file. It throws unless this writer may change it now. */
type Write = (content: Uint8Array | string | undefined) => Promise<void>

/** Storage in a home's files, safe to share among processes. Opening and reading write nothing. */
export function diskStorage(paths: Paths): Storage {
  const common: Common = {
    writes: new Queues(),
    feeds: new DiskFeeds(),
    leases: new Set(),
    closed: false,
  }
  return {
    home: paths.home,
    shared: new DiskStore(sharedLayout(paths), common),
    tenant: (name) => new DiskStore(tenantLayout(paths, name), common),
    async tenants() {
      const used: string[] = []
      for (const name of listTenants(paths)) {
        const store = new DiskStore(tenantLayout(paths, name), common)
        if ((await store.keys('')).length || (await store.blobKeys('')).length) used.push(name)
      }
      return used.sort()
    },
    async close() {
      common.closed = true
      common.feeds.close()
      await common.writes.drain()
      await Promise.all([...common.leases].map((lease) => lease.release()))
    },
  }
}

class DiskStore implements LocatedStore {
  readonly #layout: Layout
  readonly #common: Common

  constructor(layout: Layout, common: Common) {
    this.#layout = layout
    this.#common = common
  }

  locate(key: string): string {
    return recordPlace(this.#layout, key).file
  }

  stamp(key: string): string | undefined {
    return settledStamp(this.locate(key))
  }

  async get<T extends object>(key: string): Promise<T | undefined> {
    const { file, lastGood, disposable } = recordPlace(this.#layout, key)
    return readRecord(file).catch(async (error) => {
      if (disposable) return undefined
      if (!lastGood || !(await readRecord(lastGood).catch(() => undefined))) throw error
      // A damaged record has a sound copy, so the error leads to that.
      const hint = `Correct the file, or copy ${lastGood} over it: that is how it was last saved. It has not been changed.`
      return readRecord(file, hint)
    }) as Promise<T | undefined>
  }

  update<T extends object>(
    key: string,
    change: (current: T | undefined) => T | undefined,
  ): Promise<T | undefined> {
    const place = recordPlace(this.#layout, key)
    return this.#alone(place, key, async (write) => {
      const current = await this.get<T>(key)
      const before = recordText(place, current)
      const after = recordText(place, change(current))
      if (after !== before) {
        await write(after)
        this.#common.feeds.changed(this.#layout, key, place.file)
      }
      // With nothing to write, a copy may still hold what a person has since removed by hand.
      if (place.lastGood && (after !== before || existsSync(place.lastGood)))
        await keepLastGood(place.lastGood, after)
      return after === undefined ? undefined : JSON.parse(after)
    })
  }

  async keys(prefix: string): Promise<string[]> {
    const { named, records } = this.#layout
    const present = [...named].filter(
      ([key, { file }]) => key.startsWith(prefix) && existsSync(file),
    )
    return [...present.map(([key]) => key), ...listKeys(records, prefix, '.json')].sort()
  }

  async blobKeys(prefix: string): Promise<string[]> {
    return listKeys(this.#layout.blobs, prefix, '.bin').sort()
  }

  getBlob(key: string): Promise<Uint8Array | undefined> {
    return readIfPresent(blobPlace(this.#layout, key).file)
  }

  putBlob(key: string, bytes: Uint8Array): Promise<void> {
    const place = blobPlace(this.#layout, key)
    return this.#alone(place, key, (write) => write(bytes))
  }

  deleteBlob(key: string): Promise<void> {
    const place = blobPlace(this.#layout, key)
    return this.#alone(place, key, async (write) => {
      if (existsSync(place.file)) await write(undefined)
    })
  }

  watch(listener: (key: string) => void, keys?: readonly string[]): Undo {
    return this.#common.feeds.watch(this.#layout, listener, keys)
  }

  async lease(name: string, options?: LeaseOptions): Promise<Lease | undefined> {
    const wasClosed = this.#common.closed
    const lock = await takeLock(join(this.#layout.root, `.${fileName(name)}.lease`), options)
    if (!lock) return undefined
    const { leases } = this.#common
    const lease: Lease = {
      signal: lock.signal,
      release: () => lock.release().finally(() => leases.delete(lease)),
    }
    leases.add(lease)
    // Nobody is left to release a lease that was still being waited for at the close.
    if (this.#common.closed && !wasClosed) return lease.release().then(() => undefined)
    return lease
  }

  // A key file comes before its content and goes after it, so that nothing is ever without its key.
  async #save(place: Place, key: string, content: Uint8Array | string | undefined): Promise<void> {
    const { label } = this.#layout
    if (label && !existsSync(label.file))
      await save({ ...place, file: label.file }, JSON.stringify(label.name))
    const keyFile = keyFileOf(place.file)
    if (keyFile && content) await save({ ...place, file: keyFile }, JSON.stringify(key))
    await save(place, content)
    if (keyFile && !content) await save({ ...place, file: keyFile }, undefined)
  }

  /** Runs `task` as the file's only writer, among all processes. */
  #alone<T>(place: Place, key: string, task: (write: Write) => Promise<T>): Promise<T> {
    return this.#common.writes.run(place.file, async () => {
      const lock = await lockFile(place.file).catch((error) => {
        if (isAddonError(error, 'E_WRITE_FAILED')) return error
        throw error
      })
      // On a read-only disk, a task that turns out to change nothing still succeeds.
      if (isAddonError(lock)) return task(() => Promise.reject(lock))
      try {
        return await task(async (content) => {
          if (!(await lock.held())) throw busy(place.file)
          await this.#save(place, key, content)
        })
      } finally {
        await lock.release()
        if (place.base) await removeEmptyFolders(dirname(place.file), place.base)
      }
    })
  }
}

function recordText(place: Place, record: object | undefined): string | undefined {
  return record && `${JSON.stringify(record, null, place.disposable ? 0 : 2)}\n`
}

async function save(place: Place, content: Uint8Array | string | undefined): Promise<void> {
  const { file, mode, disposable } = place
  if (content !== undefined) return writeAtomic(file, content, { mode, durable: !disposable })
  await rm(file, { force: true, maxRetries: 3 }).catch((error) => {
    throw unwritable(file, error)
  })
  if (!disposable) await syncFolder(dirname(file))
}

/**
 * Makes the copy the same as the record, for the record's only writer. It is no older version, so a
 * secret that was removed is gone from both. It never fails, for the record itself is safe.
 */
async function keepLastGood(copy: string, text: string | undefined): Promise<void> {
  const discard = async (): Promise<void> => {
    await rm(copy, { force: true })
    await removeEmptyFolders(dirname(copy), dirname(dirname(copy)))
  }
  if (text === (await readFile(copy, 'utf8').catch(() => undefined))) return
  await removeLeftovers(copy).catch(() => {})
  if (text === undefined) await discard().catch(() => {})
  else
    await writeAtomic(copy, text, { mode: OWNER_ONLY, durable: false })
      .catch(discard)
      .catch(() => {})
}
