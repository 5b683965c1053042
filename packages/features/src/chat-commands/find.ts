import type { Mounted, Tenant } from '@addons/host'
import { CHAT_COMMAND_POINT, type ChatCommandData } from '@addons/plugin/chat-commands'

export function findChatCommand(
  tenant: Pick<Tenant, 'contributions'>,
  message: string,
): { command: Mounted<ChatCommandData>; rest: string } | undefined {
  const [start, name] = /^\s*\/([^\s/]+)(?:\s|$)/.exec(message) ?? []
  if (!start || !name) return undefined
  const command = tenant
    .contributions(CHAT_COMMAND_POINT)
    .find((item) => [item.data.name, idOf(item)].map(fold).includes(fold(name)))
  return command && { command, rest: message.slice(start.length).trim() }
}

export function idOf({ addon, data }: Mounted<ChatCommandData>): string {
  return `${addon}:${data.name}`
}

/** Phones capitalise what people type. */
export function fold(name: string): string {
  return name.normalize().toLowerCase()
}
