import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { entriesOf, unwritable } from '../storage/files.js'
import { busy } from '../storage/lock.js'
import type { Lease } from '../storage/storage.js'
import { uniqueName } from '../storage/write-atomic.js'
import type { Journal } from './journal.js'
import { openRegistry } from './registry.js'

const PREFIX = '.staging-'
const SWEEP_WAIT_MS = 10_000

/** Makes an empty folder in a workspace, and gives its path relative to `addons/`. */
export type NewFolder = () => Promise<string>

/** Where a workspace holds the new version's files, relative to `addons/`. */
export function stagedPath(workspace: string): string {
  return `${workspace}/new`
}

/**
 * The folders in which changes are prepared, and replaced files wait to be deleted. They are beside
 * the type folders, so that every move is a rename, and each is leased for as long as it is in use.
 */
export class Workspaces {
  readonly #journal: Journal

  constructor(journal: Journal) {
    this.#journal = journal
  }

  /** Runs `task` with a fresh workspace, which is made at its first use and then deleted. */
  async use<T>(task: (newFolder: NewFolder) => Promise<T>): Promise<T> {
    const workspace = PREFIX + uniqueName()
    let leasing: Promise<Lease> | undefined
    let folders = 0
    try {
      return await task(async () => {
        leasing ??= this.#lease(workspace)
        await leasing
        const folder = `${workspace}/${folders++}`
        await this.#create(folder)
        return folder
      })
    } finally {
      if (leasing) {
        await leasing.then((lease) => lease.release()).catch(() => {})
        await this.#discard(workspace).catch(() => {})
      }
    }
  }

  /** Deletes the workspaces of dead processes. One that resists is in nobody's way. */
  async sweep(): Promise<void> {
    for (const { name } of entriesOf(this.#journal.root)) {
      if (name.startsWith(PREFIX)) await this.#reclaim(name).catch(() => {})
    }
  }

  // The folder comes first and goes last, so that a sweep also finds a killed process's lease.
  async #lease(workspace: string): Promise<Lease> {
    await this.#create(workspace)
    const lease = await this.#journal.store.lease(workspace.slice(1), { waitMs: SWEEP_WAIT_MS })
    if (!lease) throw busy(this.#journal.root)
    return lease
  }

  async #reclaim(workspace: string): Promise<void> {
    const lease = await this.#journal.store.lease(workspace.slice(1))
    if (lease) await this.#discard(workspace).finally(() => lease.release())
  }

  async #create(workspace: string): Promise<void> {
    await mkdir(join(this.#journal.root, workspace), { recursive: true }).catch((error) => {
      throw unwritable(this.#journal.root, error)
    })
  }

  async #discard(workspace: string): Promise<void> {
    const { pending = [] } = await openRegistry(this.#journal.store).get()
    // A committed change may still need its files.
    if (pending.some((change) => change.workspace.split('/')[0] === workspace)) return
    await rm(join(this.#journal.root, workspace), { recursive: true, force: true, maxRetries: 3 })
  }
}
