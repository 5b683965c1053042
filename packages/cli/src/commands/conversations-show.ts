import { noSuchConversation } from '../chat/stored.js'
import type { Session } from '../session.js'

/** `addons conversations show` */
export async function run({ id }: { id: string }, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const conversation = await host.conversations.get(id)
  if (!conversation) throw noSuchConversation(id)
  for (const message of conversation.messages) {
    const speaker = message.role === 'tool' ? `← ${message.name}` : message.role
    if (message.content) session.print(`${speaker}: ${message.content}`)
    if (message.role !== 'assistant') continue
    for (const call of message.toolCalls ?? []) session.print(`→ ${call.name} ${call.arguments}`)
  }
  return conversation
}
