import { mkdir, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AddonError } from '@addons/core'
import { claimIn, HEARTBEAT_MS, stands } from './claim.js'
import { failedWith, removeEmptyFolders, unwritable } from './files.js'
import { type Lease, type LeaseOptions, retryLease, type Store } from './storage.js'
import { removeLeftovers } from './write-atomic.js'

const WRITE_WAIT_MS = 60_000
const VANISHED = process.platform === 'win32' ? ['ENOENT', 'EPERM'] : ['ENOENT']

/** A lease that is a folder on disk. */
export interface Lock extends Lease {
  /** Whether the last holder died with it, and so may have left work half done. */
  readonly inherited: boolean
  /** Whether it is still ours, as the disk has it now. */
  held(): Promise<boolean>
}

/**
 * Takes the lock `folder`. A taker adds a claim under a name of its own, and has the lock if it
 * then finds no other that stands. Two takers may both step back, but cannot both win, and clearing
 * a dead claim can never remove a live one.
 */
export async function takeLock(folder: string, options?: LeaseOptions): Promise<Lock | undefined> {
  let keep = dirname(folder)

  async function attempt(): Promise<Lock | 'held' | 'tied'> {
    const made = await mkdir(folder, { recursive: true })
    if (made !== undefined && made.length <= keep.length) keep = dirname(made)
    const ours = await claimIn(dirname(folder))
    if (await anyStands(await claimsIn(folder), ours)) return 'held'

    const file = join(folder, ours)
    let lock: Lock | undefined
    try {
      await writeFile(file, '', { flag: 'wx' })
      const others = (await claimsIn(folder)).filter((other) => other !== file)
      if (await anyStands(others, ours)) return 'tied'
      for (const other of others) await rm(other, { force: true, recursive: true })
      lock = hold(file, keep, others.length > 0)
      return lock
    } finally {
      if (!lock) await rm(file, { force: true })
    }
  }

  // A tie is played again even by a taker that will not wait, so that a free lock finds a holder.
  async function settle(): Promise<Lock | undefined> {
    for (let round = 1; ; round++) {
      try {
        const outcome = await attempt()
        if (outcome !== 'tied') return outcome === 'held' ? undefined : outcome
      } catch (error) {
        // The last holder removes the folder as it leaves, perhaps from under us.
        if (!failedWith(error, ...VANISHED) || round > 20) {
          await removeEmptyFolders(folder, keep)
          throw unwritable(dirname(folder), error)
        }
      }
      await sleep(Math.random() * 5 * round)
    }
  }

  return retryLease(settle, options)
}

/** Takes the lock that makes the caller the only writer of `file`. */
export async function lockFile(file: string): Promise<Lock> {
  const folder = join(dirname(file), `.${basename(file)}.lock`)
  const lock = await takeLock(folder, { waitMs: WRITE_WAIT_MS })
  if (!lock) throw busy(file)
  if (lock.inherited) await removeLeftovers(file).catch(() => {})
  return lock
}

/** Runs `task` as the one holder of a store's lease. `what` names what it guards, in an error. */
export async function withLease<T>(
  store: Store,
  { name, what, signal }: { name: string; what: string; signal?: AbortSignal },
  task: () => Promise<T>,
): Promise<T> {
  const lease = await store.lease(name, { waitMs: WRITE_WAIT_MS, signal })
  if (!lease) throw busy(what)
  return task().finally(() => lease.release())
}

/** The error for something that another process would not let go of. */
export function busy(what: string): AddonError {
  return new AddonError('E_BUSY', `${what} is being changed by another process`, {
    hint: 'Try again when that process has finished, or stop it if it is stuck.',
  })
}

async function claimsIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).map((name) => join(folder, name))
}

async function anyStands(files: string[], ours: string): Promise<boolean> {
  return (await Promise.all(files.map((file) => stands(file, ours)))).includes(true)
}

function hold(file: string, keep: string, inherited: boolean): Lock {
  const controller = new AbortController()
  const end = (): void => {
    clearInterval(heartbeat)
    controller.abort()
  }
  const endIfLost = (error: unknown): void => {
    if (failedWith(error, 'ENOENT')) end()
  }
  const heartbeat = setInterval(() => {
    const now = new Date()
    utimes(file, now, now).catch(endIfLost)
  }, HEARTBEAT_MS).unref()

  return {
    inherited,
    signal: controller.signal,
    async held() {
      await stat(file).catch(endIfLost)
      return !controller.signal.aborted
    },
    async release() {
      end()
      await rm(file, { force: true, maxRetries: 3 })
      await removeEmptyFolders(dirname(file), keep)
    },
  }
}
