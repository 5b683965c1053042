import { type Stats, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Undo } from '@addons/core/internal'
import { look } from './files.js'
import { type Area, type Layout, listArea, recordPlace } from './layout.js'
import { Listeners } from './storage.js'

const POLL_MS = 200

/** Polling slows down rather than take more than this share of the time. */
const POLL_SHARE = 0.05

/** File times can be this coarse, so a folder changed more lately may change again unseen. */
const COARSEST_TIME_MS = 2_000

/** Two writes this close together may get the same time. */
const CLOCK_TICK_MS = 50

const ABSENT = 'absent'

/** What was last seen of some records, by file. */
type Seen = Map<string, { key: string; stamp: string | undefined }>

interface Folder {
  /** Absent while it cannot be trusted. */
  stamp: string | undefined
  records: Seen
  children: Area[]
}

/**
 * The change feeds of one storage, on one timer. They poll, because the system's notifications
 * cannot wait for a folder that does not exist yet, and miss changes on network and container disks.
 */
export class DiskFeeds {
  readonly #feeds = new Set<Feed>()
  #timer: NodeJS.Timeout | undefined

  /** With `keys`, it is spared the folders, which may hold thousands of conversations. */
  watch(layout: Layout, listener: (key: string) => void, keys?: readonly string[]): Undo {
    const feed = new Feed(layout, keys)
    feed.listeners.add(listener)
    this.#feeds.add(feed)
    if (!this.#timer) this.#pollAfter(POLL_MS)
    return () => {
      feed.listeners.clear()
      if (this.#feeds.delete(feed) && this.#feeds.size === 0) this.close()
    }
  }

  /** Reports a change of our own at once, and keeps the next poll from repeating it. */
  changed({ root }: Layout, key: string, file: string): void {
    for (const feed of this.#feeds) if (feed.root === root) feed.changed(key, file)
  }

  close(): void {
    for (const feed of this.#feeds) feed.listeners.clear()
    this.#feeds.clear()
    clearTimeout(this.#timer)
    this.#timer = undefined
  }

  #pollAfter(delay: number): void {
    this.#timer = setTimeout(() => {
      const start = performance.now()
      for (const feed of this.#feeds) feed.poll()
      this.#pollAfter(Math.max(POLL_MS, (performance.now() - start) / POLL_SHARE))
    }, delay).unref()
  }
}

class Feed {
  readonly listeners = new Listeners()
  readonly root: string
  /** The records that are looked at one by one, by file. */
  readonly #files: Map<string, string>
  readonly #areas: Area[]
  #named: Seen = new Map()
  #folders = new Map<string, Folder>()

  constructor(layout: Layout, keys?: readonly string[]) {
    const named = keys ?? [...layout.named.keys()]
    this.root = layout.root
    this.#files = new Map(named.map((key) => [recordPlace(layout, key).file, key]))
    this.#areas = keys ? [] : layout.records
    this.poll()
  }

  changed(key: string, file: string): void {
    const seen = this.#files.has(file) ? this.#named : this.#folders.get(dirname(file))?.records
    seen?.set(file, { key, stamp: stampOf(look(file)) })
    if (seen || this.#areas.length > 0) this.listeners.tell(key)
  }

  poll(): void {
    this.#named = this.#compare(this.#named, this.#files)
    const folders = new Map<string, Folder>()
    const areas = [...this.#areas]
    for (const area of areas) {
      const folder = this.#scan(area)
      folders.set(area.folder, folder)
      for (const child of folder.children) areas.push(child)
    }
    for (const [path, gone] of this.#folders) {
      if (!folders.has(path)) this.#compare(gone.records, [])
    }
    this.#folders = folders
  }

  // Every write is a rename, which changes the folder, so one that has not changed is not listed.
  #scan(area: Area): Folder {
    const last = this.#folders.get(area.folder)
    const stats = look(area.folder)
    const stamp = stampOf(stats) ?? ABSENT
    if (last?.stamp === stamp) return last
    const recent = stats !== undefined && Date.now() - stats.mtimeMs < COARSEST_TIME_MS
    try {
      const { records, children } = stats ? listArea(area) : { records: [], children: [] }
      const seen = this.#compare(last?.records ?? new Map(), records)
      return { stamp: recent ? undefined : stamp, records: seen, children }
    } catch {
      // Whoever reads from the folder gets the error; the feed tries again.
      return last ?? { stamp: undefined, records: new Map(), children: [] }
    }
  }

  #compare(before: Seen, files: Iterable<readonly [file: string, key: string]>): Seen {
    const after: Seen = new Map()
    for (const [file, key] of files) {
      const stamp = stampOf(look(file))
      after.set(file, { key, stamp })
      if (stamp !== before.get(file)?.stamp) this.listeners.tell(key)
    }
    for (const [file, { key, stamp }] of before) {
      if (stamp !== undefined && !after.has(file)) this.listeners.tell(key)
    }
    return after
  }
}

/** A file's stamp, unless it cannot be looked at or is so new that it could change again unseen. */
export function settledStamp(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats) return ABSENT
    return Date.now() - stats.ctimeMs > CLOCK_TICK_MS ? stampOf(stats) : undefined
  } catch {
    return undefined
  }
}

function stampOf(stats: Stats | undefined): string | undefined {
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`
}
