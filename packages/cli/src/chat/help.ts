import { listChatCommands } from '@addons/features/chat-commands'
import type { Host } from '@addons/host'
import type { Session } from '../session.js'
import { oneLine } from '../terminal/text.js'

const OWN = [
  { name: 'help', description: 'List these commands' },
  { name: 'new', description: 'Begin a new conversation' },
  { name: 'exit', description: 'Leave the conversation' },
]

/** Prints what can be typed after a slash in a conversation. */
export function printHelp(host: Host, session: Session): void {
  const added = listChatCommands(host).map(({ name, id, description }) => ({
    name: OWN.some((own) => own.name === name.toLowerCase()) ? id : name,
    description,
  }))
  const all = [...OWN, ...added]
  const width = all.reduce((most, { name }) => Math.max(most, name.length), 0)
  for (const { name, description } of all)
    session.print(oneLine(`/${name}`).padEnd(width + 3) + oneLine(description))
}
