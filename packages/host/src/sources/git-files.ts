import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { suggest } from '@addons/core/internal'
import { isAlwaysLeftOut } from '@addons/core/internal/integrity'
import { unwritable } from '../storage/files.js'
import { invalidSource } from './checks.js'
import { runGit } from './git-process.js'
import { git, type Remote } from './git-remote.js'
import { chooseEntries, type TreeEntry } from './git-selection.js'
import { checkSizes } from './limits.js'

const LISTED = /^(\d+) \w+ ([\da-f]+) +(\S+)\t(.*)$/s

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
