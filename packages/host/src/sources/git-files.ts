import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { AddonError, suggest } from '@addons/core/internal'
import { isAlwaysLeftOut, isSelected } from '@addons/core/internal/integrity'
import { unwritable } from '../storage/files.js'
import { invalidSource } from './checks.js'
import { git, type Remote, runGit } from './git-process.js'
import { checkNames, checkSizes, twinsIn } from './limits.js'
import { memberPath } from './members.js'

const LISTED = /^(\d+) \w+ ([\da-f]+) +(\S+)\t(.*)$/s

/** Something in a commit. */
interface TreeEntry {
  path: string
  kind: 'file' | 'symbolic link' | 'submodule'
  id: string
  size: number
  isExecutable: boolean
  /** Where a file's bytes wait, under a name that is safe. */
  saved: string
}

/**
 * Writes the folder `path` of `commit` under `into`, and says where. It reads git's objects, for a
 * checkout would convert line ends, run filters and make links.
 */
export async function writeTree(
  local: Remote,
  commit: string,
  path: string | undefined,
  into: string,
): Promise<string> {
  const [blobs, dir] = [join(into, 'blobs'), join(into, 'files')]
  const listed = await listTree(local, commit, path, blobs)
  // As in a ZIP, a committed node_modules counts toward no limit.
  const entries = listed.filter(
    (entry) => !entry.path.split('/').slice(0, -1).some(isAlwaysLeftOut),
  )
  const files = entries.filter(({ kind }) => kind === 'file')
  checkSizes(local.shown, files, ({ size }) => size, "Give the add-on's own folder as the path.")
  try {
    await Promise.all([mkdir(blobs), mkdir(dir)])
    const input = files.map(({ id }) => `${id}\n`).join('')
    await git(local, ['cat-file', '--batch'], { input, read: (output) => saveBlobs(output, files) })
    for (const entry of chooseEntries(entries, local.shown)) {
      local.signal?.throwIfAborted()
      await mkdir(dirname(join(dir, entry.path)), { recursive: true })
      await rename(entry.saved, join(dir, entry.path))
    }
    await rm(blobs, { recursive: true })
  } catch (error) {
    throw local.signal?.aborted ? error : unwritable(dir, error)
  }
  return dir
}

async function listTree(
  local: Remote,
  commit: string,
  path: string | undefined,
  blobs: string,
): Promise<TreeEntry[]> {
  const { ok, output } = await runGit(local, ['ls-tree', '-rlz', `${commit}:${path ?? ''}`])
  if (!ok) {
    const folders = await git(local, ['ls-tree', '-rdz', '--name-only', commit])
    const others = folders.split('\0').filter((folder) => folder !== '' && folder !== path)
    throw invalidSource(
      `${local.shown} has no folder "${path}" at ${commit.slice(0, 7)}`,
      suggest(path ?? '', others),
    )
  }
  return output
    .split('\0')
    .slice(0, -1)
    .map((line, index) => {
      const [, mode = '', id = '', size = '', path = ''] = LISTED.exec(line) ?? []
      const kind = mode === '120000' ? 'symbolic link' : mode === '160000' ? 'submodule' : 'file'
      const isExecutable = (Number.parseInt(mode, 8) & 0o100) !== 0
      return { path, kind, id, size: Number(size), isExecutable, saved: join(blobs, `${index}`) }
    })
}

/** Splits the output of `cat-file --batch`: for each file a line, its bytes and a line end. */
async function saveBlobs(output: AsyncIterable<Buffer>, files: TreeEntry[]): Promise<void> {
  const chunks = output[Symbol.asyncIterator]()
  let rest: Buffer = Buffer.alloc(0)
  async function* take(count: number): AsyncGenerator<Buffer> {
    for (let left = count; left > 0; ) {
      if (rest.length === 0) {
        const next = await chunks.next()
        if (next.done) throw new Error('git stopped before it gave every file')
        rest = next.value
      }
      const part = rest.subarray(0, left)
      rest = rest.subarray(part.length)
      left -= part.length
      yield part
    }
  }
  const skip = async (text: string): Promise<void> => {
    for await (const _ of take(text.length));
  }
  for (const { id, size, isExecutable, saved } of files) {
    await skip(`${id} blob ${size}\n`)
    await writeFile(saved, take(size), { mode: isExecutable ? 0o755 : 0o644 })
    await skip('\n')
  }
  await chunks.next()
}

/**
 * The entries that can be written alike on every system. Of the others, those that the selection
 * leaves out are dropped and the rest are refused.
 */
function chooseEntries(listed: TreeEntry[], shown: string): TreeEntry[] {
  for (const { path } of listed) memberPath(path, shown)
  const entries = listed.filter(({ path }) => !/(^|[/\\])\.git([/\\]|$)/i.test(path))
  const files = new Map(
    entries.filter(({ kind }) => kind === 'file').map((file) => [file.path, file.saved]),
  )
  const twins = new Set([...twinsIn(entries.map(({ path }) => path))].flat())
  const hasTwin = (path: string): boolean =>
    path.split('/').some((_, index, parts) => twins.has(parts.slice(0, index + 1).join('/')))
  const chosen = entries.filter(({ path, kind }) => {
    if (kind === 'file' && !hasTwin(path)) return true
    // The rules of an ignore file that is a link are unknown, so it matters wherever its folder does.
    const place = kind === 'file' ? path : path.replace(/(?<=^|\/)\.(addon|git)ignore$/, 'stand-in')
    if (!isSelected(kind === 'submodule' ? `${path}/stand-in` : place, (file) => files.get(file)))
      return false
    if (kind === 'file') return true
    throw new AddonError(
      'E_UNSAFE_PATH',
      `${JSON.stringify(path)} in ${shown} is a ${kind}, and an add-on may hold only files and folders`,
      { hint: 'Commit real files in its place, or list it in .addonignore.' },
    )
  })
  checkNames(
    shown,
    chosen.map(({ path }) => path),
  )
  return chosen
}
