import { constants, lstatSync, readlinkSync, type Stats } from 'node:fs'
import { copyFile, mkdir, rm, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AddonError, messageOf } from '@addons/core/internal'
import { entriesOf, failedWith, look } from '../storage/files.js'

/** File times come from a coarse clock: two writes this close together may get the same one. */
const CLOCK_TICK_MS = 16
const MOST_PASSES = 200
const LOCK = /^\..+\.(lock|lease)$/
const CLAIM = /^(\w+\.){5}\w+$/

/** By its path in the copy, each file or folder to take. If one is itself a link, it is followed. */
export type Sources = Map<string, string>

interface Entry {
  from: string
  stats: Stats
  /** Differs between two looks unless the entry is known not to have changed. */
  stamp: string
}

/**
 * Copies files that may be in use into `into`, as they all were at one moment: it copies again what
 * has changed, until a look finds that nothing has. Links are not made, but given, by their paths.
 */
export async function mirror(
  sources: () => Sources,
  into: string,
  signal?: AbortSignal,
): Promise<Record<string, string>> {
  let copied = new Map<string, Entry>()
  const links = new Map<string, string>()
  for (let pass = 1; ; pass++) {
    const found = walk(sources())
    const differs = (path: string): boolean => found.get(path)?.stamp !== copied.get(path)?.stamp
    const changed = [...new Set([...found.keys(), ...copied.keys()])].filter(differs)
    if (changed.length === 0) return Object.fromEntries(links)
    if (pass > MOST_PASSES) {
      throw new AddonError('E_BUSY', `${changed[0]} in the home never stops changing`, {
        hint: 'Try again at a quieter time, or stop the host or add-on that writes it.',
      })
    }
    for (const path of changed) {
      signal?.throwIfAborted()
      const [entry, to] = [found.get(path), join(into, path)]
      links.delete(path)
      try {
        if (copied.has(path)) await rm(to, { recursive: true, force: true })
        if (entry?.stats.isSymbolicLink()) links.set(path, readlinkSync(entry.from))
        else if (entry) await copy(entry, to)
      } catch (cause) {
        if (!failedWith(cause, 'ENOENT', 'ENOTDIR')) throw uncopied(entry?.from ?? to, cause)
        if (entry) entry.stamp = 'gone'
      }
    }
    copied = found
    await sleep(CLOCK_TICK_MS)
  }
}

async function copy({ from, stats }: Entry, to: string): Promise<void> {
  if (stats.isDirectory())
    return void (await mkdir(to, { recursive: true, mode: stats.mode | 0o700 }))
  await copyFile(from, to, constants.COPYFILE_FICLONE)
  await utimes(to, stats.atime, stats.mtime)
}

function walk(sources: Sources): Map<string, Entry> {
  const found = new Map<string, Entry>()
  function visit(path: string, from: string, stats: Stats | undefined): void {
    if (stats?.isDirectory()) {
      const names = entriesOf(from).map(({ name }) => name)
      if (LOCK.test(path.split('/').at(-1) ?? '') && names.every((name) => CLAIM.test(name))) return
      found.set(path, { from, stats, stamp: 'folder' })
      for (const name of names) {
        const inner = `${path}/${name}`
        if (!sources.has(inner)) visit(inner, join(from, name), lookAtLink(join(from, name)))
      }
    } else if (stats?.isFile() || stats?.isSymbolicLink()) {
      const { ino, size, mtimeMs, ctimeMs } = stats
      const isFresh = Math.abs(Date.now() - ctimeMs) < CLOCK_TICK_MS
      const stamp = `${isFresh ? performance.now() : [ino, size, mtimeMs, ctimeMs]}`
      found.set(path, { from, stats, stamp })
    }
  }
  for (const [path, from] of sources) visit(path, from, look(from) ?? lookAtLink(from))
  return found
}

function lookAtLink(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false })
}

function uncopied(file: string, cause: unknown): AddonError {
  return new AddonError('E_FILE_UNREADABLE', `${file} cannot be copied: ${messageOf(cause)}`, {
    hint: 'Check that you may read it, and that the temporary folder (TMPDIR) has room for the home.',
    cause,
  })
}
