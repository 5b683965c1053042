import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { selectFiles } from '@addons/core/integrity'
import { AddonError, isAddonError, messageOf } from '@addons/core/internal'
import { unwritable } from '../storage/files.js'
import { linkRefused, type Member } from './members.js'

/** Writes one member as `file`. No link is ever made: an empty file holds its place. */
export async function writeMember(
  file: string,
  { kind, executable }: Member,
  content: AsyncIterable<Uint8Array>,
  signal?: AbortSignal,
): Promise<void> {
  const options = { flag: 'wx', mode: executable ? 0o755 : 0o644, signal }
  try {
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, kind === 'file' ? content : '', options)
  } catch (error) {
    // Any other failure is the archive's.
    throw (error as NodeJS.ErrnoException).syscall ? unwritable(file, error) : error
  }
}

/** Refuses a link that is part of the add-on. One that an ignore file lists goes, as in a folder. */
export async function settleLinks(
  dir: string,
  members: Map<string, Member>,
  shown: string,
): Promise<void> {
  const links = [...members].filter(([, { kind }]) => kind === 'link')
  if (links.length === 0) return
  const selection = new Set(await selectFiles(dir))
  for (const [path] of links) {
    if (selection.has(path)) throw linkRefused(shown, path)
    await rm(join(dir, path))
  }
}

export function invalidArchive(shown: string, why: string, hint: string): AddonError {
  return new AddonError('E_ARCHIVE_INVALID', `${shown} ${why}`, { hint })
}

/** Gives a code to whatever stopped an archive from being read. */
export function unpackingFailed(shown: string, error: unknown, signal?: AbortSignal): AddonError {
  if (signal?.aborted) return new AddonError('E_CANCELLED', `Unpacking ${shown} was cancelled`)
  if (isAddonError(error)) return error
  const why = `is damaged or cut short: ${messageOf(error)}`
  return invalidArchive(shown, why, 'Download or make it again.')
}
