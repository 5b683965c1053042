import { createReadStream } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { AddonError, messageOf } from '@addons/core/internal'
import { imageTypeOf, readAttachments } from '@addons/core/internal/turn'
import type { Grounded, MaterialOptions } from '@addons/features/retrieval'
import type { ChatAttachment, Host } from '@addons/host'
import { isUrl, LOADER_POINT, loaderFor } from '@addons/loader/load'
import type { Session } from '../session.js'

/** The largest file that is read into memory, which is more than any message can have. */
const MOST_MIB = 64

/** The message with its material, if any was asked for. A plain chat loads no retrieval code. */
export async function ground(
  host: Host,
  message: string,
  { index, attach: given = [] }: MaterialOptions,
  session: Session,
): Promise<(Grounded & { attachments: ChatAttachment[] }) | undefined> {
  if (index === undefined && given.length === 0) return undefined
  const attach: string[] = []
  const attachments: ChatAttachment[] = []
  for (const source of new Set(given)) {
    const attachment = await asAttachment(host, source)
    if (attachment) attachments.push(attachment)
    else attach.push(source)
  }
  const [{ withMaterial }, { withProgress }] = await Promise.all([
    import('@addons/features/retrieval'),
    import('../indexing.js'),
  ])
  const grounded = await withProgress(session, (options) =>
    withMaterial(host, message, { ...options, index, attach }),
  )
  if (index !== undefined && grounded.sources.length === 0)
    session.note(`Nothing in the index "${index}" matches.`)
  return { ...grounded, attachments }
}

/** Refuses a bad attachment before the user has typed a message for it. */
export async function checkMaterial(
  host: Host,
  { attach }: MaterialOptions,
  session: Session,
): Promise<void> {
  await readAttachments((await ground(host, '', { attach }, session))?.attachments ?? [])
}

/** A picture, or a file that no loader reads, as bytes. Loaders read the rest where it lies. */
async function asAttachment(host: Host, source: string): Promise<ChatAttachment | undefined> {
  if (isUrl(source) || source.startsWith('file:')) return undefined
  const hasLoader = loaderFor(host.contributions(LOADER_POINT), source)
  try {
    const stats = await stat(source)
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) throw new Error('it is not an ordinary file')
    if (hasLoader && !imageTypeOf(await buffer(createReadStream(source, { end: 11 }))))
      return undefined
    if (stats.size <= MOST_MIB * 2 ** 20)
      return { name: basename(source), data: await readFile(source) }
  } catch (cause) {
    if (hasLoader) return undefined
    throw new AddonError('E_FILE_UNREADABLE', `${source} cannot be read: ${messageOf(cause)}`, {
      hint: 'Check its path and its rights.',
      cause,
    })
  }
  throw new AddonError('E_TOO_LARGE', `${source} is too large to attach`, {
    hint: 'Scale a picture down, or attach a part of a text.',
  })
}
