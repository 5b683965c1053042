import { constants } from 'node:fs'
import { access, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import {
  AddonError,
  declarationError,
  isAddonError,
  messageOf,
  writeLog,
} from '@addons/core/internal'
import type { BaseLoader } from './base-loader.js'
import type { LoadedDocument, LoadRequest, SourceArgs } from './contribution.js'
import { type Piece, READ, type TextReader } from './reader.js'

/** Reads one source with a loader's reader, and gives plain data. */
export async function serve(
  loader: BaseLoader,
  { path, url, args, attachment }: LoadRequest,
  signal: AbortSignal,
): Promise<LoadedDocument[]> {
  const source = path ?? url ?? ''
  const type = path === undefined ? 'web' : 'file'
  if (
    !loader.type.includes(type) ||
    (attachment && !(await loader.isSupportedAttachment(source)))
  ) {
    const what = attachment ? `${source} as an attachment` : source
    throw new AddonError('E_LOADER_MISSING', `${loader.id} does not read ${what}`, {
      hint: 'Choose another loader, or save the source as a file of a kind that one reads.',
    })
  }
  const given: SourceArgs = { ...args, path, url }
  try {
    if (path !== undefined) await assertFile(path)
    const pieces = await read(loader, given, signal)
    const origin: LoadedDocument['metadata'] =
      path === undefined
        ? { external_id: await loader.getExternalId(given) }
        : { file_name: basename(path) }
    return pieces
      .filter(({ text }) => text.trim() !== '')
      .map(({ text, metadata }) => ({ text, metadata: { ...metadata, ...origin } }))
  } catch (cause) {
    if (signal.aborted) throw cause
    const known = isAddonError(cause) ? cause : undefined
    const why = messageOf(cause)
    const message = why.includes(source) ? why : `${source} cannot be read: ${why}`
    throw new AddonError(known?.code ?? 'E_FILE_UNREADABLE', message, {
      hint: known?.hint ?? 'Check that it opens in the program that made it, and save it again.',
      fixes: known?.fixes,
      cause,
    })
  }
}

async function assertFile(path: string): Promise<void> {
  const refuse = (why: string): never => {
    throw new AddonError('E_FILE_UNREADABLE', why, { hint: 'Check its path and its rights.' })
  }
  await access(path, constants.R_OK).catch((error: NodeJS.ErrnoException) =>
    refuse(error.code === 'ENOENT' ? 'there is no such file' : error.message),
  )
  // Reading a pipe or a device might never end.
  if (!(await stat(path)).isFile()) refuse('it is not an ordinary file')
}

async function read(loader: BaseLoader, given: SourceArgs, signal: AbortSignal): Promise<Piece[]> {
  const reader = await loader.get()
  if (typeof reader?.loadData !== 'function') {
    throw declarationError(
      `get() of ${loader.id} gave no reader`,
      'Return a LlamaIndex reader, or createReader((path) => [{ text }]).',
    )
  }
  const args = await loader.prepareArgs(given)
  if (!Array.isArray(args)) {
    throw declarationError(
      `prepareArgs() of ${loader.id} gave no list`,
      'Return the arguments of loadData in an array.',
    )
  }
  const warn = (text: string): void =>
    writeLog(loader, 'warn', [`${given.path ?? given.url}: ${text}`])
  const pieces = await (READ in reader
    ? (reader as TextReader<unknown>)[READ](args[0], { signal, warn })
    : reader.loadData(...(args as never[])))
  if (Array.isArray(pieces) && pieces.every((piece) => typeof piece?.text === 'string'))
    return pieces
  throw declarationError(
    `the reader of ${loader.id} gave something other than documents`,
    'Return a list of LlamaIndex documents, or of { text, metadata }.',
  )
}
