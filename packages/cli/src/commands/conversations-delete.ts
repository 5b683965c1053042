import { noSuchConversation } from '../chat/stored.js'
import type { Session } from '../session.js'
import { count } from '../terminal/text.js'

/** `addons conversations delete` */
export async function run({ ids }: { ids: string[] }, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const stored = new Set((await host.conversations.list()).map(({ id }) => id))
  const deleted = [...new Set(ids)]
  // One mistyped id deletes none.
  for (const id of deleted) if (!stored.has(id)) throw noSuchConversation(id)
  for (const id of deleted) await host.conversations.delete(id)
  session.print(`Deleted ${count(deleted.length, 'conversation')}.`)
  return { deleted }
}
