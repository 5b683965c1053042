import { chmod, constants, copyFile, lstat, mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { unwritable } from '../storage/files.js'

/** How to follow and stop a copy. */
export interface StageOptions {
  signal?: AbortSignal
  onFile(done: number): void
}

/** The second step: copies `files` to `target`. Of a file's mode, only whether it runs is kept. */
export async function stageFiles(
  source: string,
  files: readonly string[],
  target: string,
  { signal, onFile }: StageOptions,
): Promise<void> {
  const folders = new Set<string>()
  for (const [index, file] of files.entries()) {
    signal?.throwIfAborted()
    const from = join(source, file)
    const to = join(target, file)
    try {
      if (!folders.has(dirname(to))) await mkdir(dirname(to), { recursive: true })
      folders.add(dirname(to))
      const { mode } = await lstat(from)
      await copyFile(from, to, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE)
      await chmod(to, mode & 0o100 ? 0o755 : 0o644)
    } catch (error) {
      throw unwritable(to, error)
    }
    onFile(index + 1)
  }
}
