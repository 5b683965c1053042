import { readFile, stat } from 'node:fs/promises'
import type { Fix } from '@addons/core'
import { AddonError, createReader, type Read, type TextReader } from '@addons/loader'

export const MIB = 1024 ** 2
/** The most bytes in a file of text, which is held in memory several times over. */
export const MOST_TEXT = 64 * MIB
/** The most bytes in a PDF or Office file, most of which are usually pictures. */
export const MOST_BINARY = 512 * MIB

/** The most text made of one table or JSON file. It repeats their names, so can far exceed the file. */
export const MOST_OUTPUT = 256 * MIB

/** A reader of files up to a size. */
export function fileReader(mostBytes: number, read: Read<Buffer>): TextReader {
  return createReader(async (path, context) => {
    if ((await stat(path)).size > mostBytes) throw tooLarge('it is', mostBytes)
    return read(await readFile(path, { signal: context.signal }), context)
  })
}

/** The error for content that cannot be read. The loader's kind adds the name of the source. */
export function unreadable(why: string, hint: string, fixes?: Fix[]): AddonError {
  return new AddonError('E_FILE_UNREADABLE', why, { hint, fixes })
}

/** The error for content past a limit. */
export function tooLarge(subject: string, mostBytes: number): AddonError {
  return new AddonError('E_TOO_LARGE', `${subject} larger than ${mostBytes / MIB} MiB`, {
    hint: 'Split it into smaller files.',
  })
}
