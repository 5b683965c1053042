import type { Session } from '../session.js'

/** `addons conversations list` */
export async function run(_input: object, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const conversations = await host.conversations.list()
  if (conversations.length === 0) {
    session.print('No conversation is stored.')
    return []
  }
  await session.table(conversations, [
    { title: 'ID', text: ({ id }) => id },
    { title: 'UPDATED', text: ({ updated }) => updated },
    { title: 'TITLE', text: ({ title, updated }) => (updated ? title : '(cannot be read)') },
  ])
  return conversations
}
