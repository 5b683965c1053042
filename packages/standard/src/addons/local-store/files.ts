import { type FileHandle, mkdir, open, readdir, rename, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'

const MOST_BYTES_A_READ = 2 ** 30
const BYTES_A_WRITE = 2 ** 22
const COMMITTED = /^\d+$/
const COMMITTED_OR_STAGED = /^(\d+)(\.\w+\.tmp)?$/
const THOROUGHLY = { recursive: true, force: true, maxRetries: 3 }

export function segmentFile(folder: string, number: number): string {
  return join(folder, String(number), 'segment')
}

/** The number of the newest segment, or 0 if there is none. */
export async function newestIn(folder: string): Promise<number> {
  const names = await readdir(folder).catch(unlessMissing)
  return Math.max(0, ...(names ?? []).filter((name) => COMMITTED.test(name)).map(Number))
}

export async function withFile<Result>(
  path: string,
  flags: string,
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const file = await open(path, flags)
  try {
    return await work(file)
  } finally {
    await file.close()
  }
}

/** Exactly `length` bytes, in memory of their own, which is aligned for floats. */
export async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafeSlow(length)
  for (let done = 0; done < length; ) {
    const wanted = Math.min(length - done, MOST_BYTES_A_READ)
    const { bytesRead } = await file.read(bytes, done, wanted, position + done)
    if (bytesRead === 0) throw new Error('a segment is cut short')
    done += bytesRead
  }
  return bytes
}

/**
 * Writes a segment in a folder of its own, then renames that. No system renames a folder over one
 * that has a file in it, so of two writers with one number only one succeeds, and neither needs a lock.
 */
export async function commitSegment(
  folder: string,
  { number, id }: { number: number; id: string },
  parts: readonly Uint8Array[],
  assertCurrent: () => Promise<void>,
): Promise<void> {
  const staged = join(folder, `${number}.${id}.tmp`)
  try {
    await mkdir(staged, { recursive: true })
    await withFile(join(staged, 'segment'), 'wx', async (file) => {
      for (const block of blocksOf(parts)) await file.writeFile(block)
      await file.sync()
    })
    await syncFolder(staged)
    await assertCurrent()
    await rename(staged, join(folder, String(number)))
  } catch (error) {
    await rm(staged, THOROUGHLY).catch(() => {})
    throw error
  }
  await syncFolder(folder)
}

/** Deletes the segments that were merged away, and the staged ones whose number has been taken. */
export async function sweep(
  folder: string,
  inUse: readonly number[],
  isCurrent: () => Promise<boolean>,
): Promise<void> {
  const newest = inUse.at(-1) ?? 0
  const kept = new Set(inUse.map(String))
  for (const name of await readdir(folder)) {
    const number = Number(COMMITTED_OR_STAGED.exec(name)?.[1])
    const unused = number <= newest && !kept.has(name)
    // In an index that has been rebuilt meanwhile, the same numbers are in use again.
    if (unused && (await isCurrent())) await rm(join(folder, name), THOROUGHLY)
  }
}

/** Removes an index in one step, by moving it aside first. Clears what a killed removal left. */
export async function removeFolder(folder: string): Promise<void> {
  const parent = dirname(folder)
  const aside = `${basename(folder)}.removed-`
  await rename(folder, join(parent, aside + crypto.randomUUID())).catch(unlessMissing)
  for (const name of (await readdir(parent).catch(unlessMissing)) ?? []) {
    if (name.startsWith(aside)) await rm(join(parent, name), THOROUGHLY)
  }
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error
}

async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder as a file.
  if (process.platform !== 'win32') await withFile(folder, 'r', (handle) => handle.sync())
}

function* blocksOf(parts: readonly Uint8Array[]): Generator<Buffer> {
  let block: Uint8Array[] = []
  let size = 0
  for (const part of parts) {
    block.push(part)
    size += part.length
    if (size < BYTES_A_WRITE) continue
    yield Buffer.concat(block)
    block = []
    size = 0
  }
  yield Buffer.concat(block)
}
