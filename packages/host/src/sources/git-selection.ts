import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { AddonError } from '@addons/core'
import { isAlwaysLeftOut, listFiles } from '@addons/core/integrity'
import { checkNames } from './limits.js'
import { memberPath } from './members.js'

const IGNORE_FILES = ['.addonignore', '.gitignore']

/** Something in a commit. */
export interface TreeEntry {
  path: string
  kind: 'file' | 'symbolic link' | 'submodule'
  id: string
  size: number
  isExecutable: boolean
  /** Where a file's bytes wait, under a name that is safe. */
  saved: string
}

/**
 * The entries that can be written alike on every system. Of the others, those that the selection
 * leaves out are dropped and the rest are refused. `scratch` is a folder to make and delete.
 */
export async function chooseEntries(
  listed: TreeEntry[],
  shown: string,
  scratch: string,
): Promise<TreeEntry[]> {
  for (const { path } of listed) memberPath(path, shown)
  const entries = listed.filter(({ path }) => !/(^|[/\\])\.git([/\\]|$)/i.test(path))
  const byPath = new Map(entries.map((entry) => [entry.path, entry]))
  const hasTwin = twinFinder(entries)
  const chosen: TreeEntry[] = []
  for (const entry of entries) {
    const isPlain = entry.kind === 'file' && !hasTwin(entry.path)
    if (!isPlain && !(await isSelected(entry, byPath, scratch))) continue
    if (entry.kind !== 'file') {
      throw new AddonError(
        'E_UNSAFE_PATH',
        `${JSON.stringify(entry.path)} in ${shown} is a ${entry.kind}, and an add-on may hold only files and folders`,
        { hint: 'Commit real files in its place, or list it in .addonignore.' },
      )
    }
    chosen.push(entry)
  }
  checkNames(
    shown,
    chosen.map(({ path }) => path),
  )
  return chosen
}

/** `a`, `a/b` and `a/b/c`, for `a/b/c`. */
function lineage(path: string): string[] {
  return path.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'))
}

/** Tells whether macOS or Windows would take a path, or a folder above it, for another. */
function twinFinder(entries: TreeEntry[]): (path: string) => boolean {
  const fold = (path: string): string => path.normalize().toLowerCase()
  const spellings = new Map<string, string>()
  const twins = new Set<string>()
  for (const path of entries.flatMap((entry) => lineage(entry.path))) {
    if ((spellings.get(fold(path)) ?? path) !== path) twins.add(fold(path))
    spellings.set(fold(path), path)
  }
  return (path) => twins.size > 0 && lineage(fold(path)).some((start) => twins.has(start))
}

/** Asks the selection about a plain stand-in for the entry, under the ignore files that rule it. */
async function isSelected(
  { path, kind }: TreeEntry,
  byPath: Map<string, TreeEntry>,
  scratch: string,
): Promise<boolean> {
  // The rules of an ignore file that is a link are unknown, so it matters wherever its folder does.
  const isRules = kind !== 'file' && IGNORE_FILES.includes(posix.basename(path))
  const folder = kind === 'submodule' ? path : posix.dirname(path)
  const standIn = isRules || kind === 'submodule' ? posix.join(folder, 'stand-in') : path
  if (standIn.split('/').some(isAlwaysLeftOut)) return false
  await mkdir(dirname(join(scratch, standIn)), { recursive: true })
  await writeFile(join(scratch, standIn), '')
  for (const above of ['', ...lineage(standIn).slice(0, -1)]) {
    for (const name of IGNORE_FILES) {
      const rules = byPath.get(posix.join(above, name))
      if (rules?.kind === 'file') await copyFile(rules.saved, join(scratch, rules.path))
    }
  }
  const selected = listFiles(scratch).length > 0
  await rm(scratch, { recursive: true })
  return selected
}
