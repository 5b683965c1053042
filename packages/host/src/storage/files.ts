import { type Dirent, readdirSync, type Stats, statSync } from 'node:fs'
import { readFile, rmdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { AddonError, isAddonError, isRecord, messageOf } from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'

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
    hint: failedWith(cause, 'EACCES', 'EPERM')
      ? 'Run this as the user who owns it, or make this user its owner.'
      : REPAIR,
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
export async function readRecord(
  file: string,
  hint = REPAIR,
): Promise<Record<string, unknown> | undefined> {
  const bytes = await readIfPresent(file)
  return bytes && parseRecord(bytes, file, hint)
}

/** The JSON object in the bytes of `file`. `hint` says how to repair a file that holds none. */
export async function parseRecord(
  bytes: Uint8Array,
  file: string,
  hint = REPAIR,
): Promise<Record<string, unknown>> {
  const code = 'E_FILE_UNREADABLE'
  const record = await parseJson(bytes, { file, code, hint })
  if (isRecord(record)) return record
  throw new AddonError(code, `${file} cannot be read: it must hold a JSON object`, { hint })
}

/** What the system says of a path, or `undefined` if it cannot be looked at. */
export function look(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** What is in a folder, or nothing if there is no such folder. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch (error) {
    if (failedWith(error, 'ENOENT', 'ENOTDIR')) return []
    throw unreadable(folder, messageOf(error), error)
  }
}

/** Removes `folder` and its parents for as long as they are empty, stopping short of `keep`. */
export async function removeEmptyFolders(folder: string, keep: string): Promise<void> {
  try {
    for (let next = folder; next.length > keep.length; next = dirname(next)) await rmdir(next)
  } catch {
    // It is in use, which is where to stop.
  }
}
