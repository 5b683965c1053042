import type { Grounded, MaterialOptions } from '@addons/features/retrieval'
import type { Host } from '@addons/host'
import type { Session } from '../session.js'

/** The message with its material, if any was asked for. A plain chat loads no retrieval code. */
export async function ground(
  host: Host,
  message: string,
  { index, attach = [] }: MaterialOptions,
  session: Session,
): Promise<Grounded | undefined> {
  if (index === undefined && attach.length === 0) return undefined
  const [{ withMaterial }, { withProgress }] = await Promise.all([
    import('@addons/features/retrieval'),
    import('../indexing.js'),
  ])
  const grounded = await withProgress(session, (options) =>
    withMaterial(host, message, { ...options, index, attach }),
  )
  if (grounded.sources.length === 0) session.note(`Nothing in the index "${index}" matches.`)
  return grounded
}

/** Refuses a bad attachment before the user has typed a message for it. */
export async function checkMaterial(
  host: Host,
  { attach }: MaterialOptions,
  session: Session,
): Promise<void> {
  await ground(host, '', { attach }, session)
}
