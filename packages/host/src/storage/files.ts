import { readFile, rmdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { AddonError, isAddonError, isRecord, messageOf } from '@addons/core'
import { parseJson } from '@addons/core/json'

/** The mode of a file that only its owner may read. */
export const OWNER_ONLY = 0o600

const REPAIR = 'Correct the file, or move it away to start afresh. It has not been changed.'

/** Whether a system call failed with one of `codes`. */
export function failedWith(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? '')
}

/** The error for a file of ours that is there but cannot be used. */
export function unreadable(file: string, why: string, cause?: unknown): AddonError {
  return new AddonError('E_FILE_UNREADABLE', `${file} cannot be read: ${why}`, {
    hint: REPAIR,
    cause,
  })
}

/** The error for a failed write, with the system's error as its cause. */
export function unwritable(file: string, cause: unknown): AddonError {
  if (isAddonError(cause)) return cause
  return new AddonError('E_WRITE_FAILED', `${file} cannot be written: ${messageOf(cause)}`, {
    hint: failedWith(cause, 'ENOSPC', 'EDQUOT')
      ? 'Free some space on that disk, then try again.'
      : 'Check that you may write to that folder, or choose another home with ADDONS_HOME.',
    cause,
  })
}

/** A file's bytes, or `undefined` if there is no such file. */
export async function readIfPresent(file: string): Promise<Uint8Array | undefined> {
  try {
    const bytes = await readFile(file)
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)
  } catch (error) {
    if (failedWith(error, 'ENOENT')) return undefined
    throw unreadable(file, messageOf(error), error)
  }
}

/** The JSON object in a file, or `undefined` if there is no such file. */
export async function readRecord(file: string): Promise<Record<string, unknown> | undefined> {
  const bytes = await readIfPresent(file)
  if (!bytes) return undefined
  const record = await parseJson(bytes, { file, code: 'E_FILE_UNREADABLE', hint: REPAIR })
  if (!isRecord(record)) throw unreadable(file, 'it must hold a JSON object')
  return record
}

/** Removes `folder` and its parents for as long as they are empty, stopping short of `keep`. */
export async function removeEmptyFolders(folder: string, keep: string): Promise<void> {
  try {
    for (let next = folder; next.length > keep.length; next = dirname(next)) await rmdir(next)
  } catch {
    // It is in use, which is where to stop.
  }
}
