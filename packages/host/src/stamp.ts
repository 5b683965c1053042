import { type Dirent, lstatSync, readdirSync } from 'node:fs'
import { join, sep } from 'node:path'

/** What npm, pnpm and Yarn touch when they change a folder's packages. */
const PACKAGE_MARKS = ['', '.package-lock.json', '.modules.yaml', '.yarn-state.yml']

/** File times come from a coarse clock: two edits this close together may get the same one. */
const CLOCK_TICK_MS = 16

/** The names, sizes and times of a folder's files: a cheap sign that none of them has changed. */
export interface Stamp {
  text: string
  /** Changes with the folder's own `node_modules`, if that was not entered. */
  packages: string
  /** When a file last changed, in milliseconds since 1970. */
  changedAt: number
}

/** `enter` is asked about each folder but `.git`. What cannot be read is part of the stamp too. */
export function stampFolder(dir: string, enter: (path: string, name: string) => boolean): Stamp {
  const stamp = { text: '', packages: '', changedAt: 0 }

  function visit(prefix: string): void {
    try {
      for (const entry of readdirSync(dir + sep + prefix, { withFileTypes: true })) {
        add(prefix + entry.name, entry)
      }
    } catch (error) {
      stamp.text += `${prefix}:${(error as NodeJS.ErrnoException).code}/`
    }
  }

  function add(path: string, entry: Dirent): void {
    if (!entry.isDirectory()) {
      const { size, mtimeMs, ctimeMs } = lstatSync(dir + sep + path)
      // Tools can put the modification time back, but not the change time.
      stamp.text += `${path}:${size}:${mtimeMs}:${ctimeMs}/`
      stamp.changedAt = Math.max(stamp.changedAt, ctimeMs)
    } else if (entry.name !== '.git' && enter(path, entry.name)) {
      visit(`${path}/`)
    } else if (path === 'node_modules') {
      stamp.packages = PACKAGE_MARKS.map(
        (name) => lstatSync(join(dir, path, name), { throwIfNoEntry: false })?.mtimeMs,
      ).join()
      stamp.text += `${path}:${stamp.packages}/`
    }
  }

  visit('')
  return stamp
}

/** Whether a further change would show, for the clock has moved on since the last. */
export function isSettled({ changedAt }: Stamp): boolean {
  return Math.abs(Date.now() - changedAt) >= CLOCK_TICK_MS
}
