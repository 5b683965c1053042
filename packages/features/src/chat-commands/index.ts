import { AddonError, type Call, isRecord, type Undo } from '@addons/core/internal'
import { isNewCommand, SHORTCUT_POINT, type Shortcut } from '@addons/core/internal/turn'
import type { Feature, Tenant } from '@addons/host'
import { CHAT_COMMAND_POINT } from '@addons/plugin/chat-commands'
import { findChatCommand, fold, idOf } from './find.js'

/** A chat command that a user can type. */
export interface ChatCommandInfo {
  /** What follows the slash: its declared name or, if an earlier command has that, its `id`. */
  name: string
  /** `<add-on>:<declared name>`, which always reaches it. */
  id: string
  /** The add-on that declares it. */
  addon: string
  /** What it does, for a list of commands. */
  description: string
}

type Source = Pick<Tenant, 'contributions'>

/** Makes `/name` in a user's message run the add-on's chat command. */
export function chatCommands(): Feature {
  return (tenant: Tenant): Promise<Undo> => {
    tenant.serve(CHAT_COMMAND_POINT)
    const handler = ({ input }: { input: string }, call: Call): unknown => run(tenant, input, call)
    const contributions = [{ point: SHORTCUT_POINT, data: {}, handler }]
    return tenant.attach('@chat-commands', { contributions })
  }
}

/** The chat commands of the enabled add-ons. It runs none of them. */
export function listChatCommands(tenant: Source): ChatCommandInfo[] {
  const taken = new Set<string>()
  return tenant.contributions(CHAT_COMMAND_POINT).flatMap((command) => {
    const { addon, data } = command
    const id = idOf(command)
    if (taken.has(fold(id))) return []
    const name = taken.has(fold(data.name)) ? id : data.name
    taken.add(fold(id)).add(fold(name))
    return { name, id, addon, description: data.description }
  })
}

/** Whether a message is `/new` or a chat command, for an app that would otherwise add to it. */
export function isChatCommand(tenant: Source, message: string): boolean {
  return isNewCommand(message) || findChatCommand(tenant, message) !== undefined
}

async function run(tenant: Tenant, input: string, call: Call): Promise<Shortcut | undefined> {
  const typed = findChatCommand(tenant, input)
  if (!typed) return undefined
  const { command, rest } = typed
  const { name, timeout } = command.data
  const options = { signal: call.signal, ctx: call.ctx, timeoutMs: timeout && timeout * 1000 }
  const result = await command.invoke({ rest }, options)
  if (result === undefined || result === null) return undefined
  if (typeof result === 'string') return { reply: tenant.redact(result).toWellFormed() }
  if (isRecord(result) && typeof result.prompt === 'string')
    return { prompt: tenant.redact(result.prompt) }
  throw new AddonError('E_HANDLER_FAILED', `/${name} returned something that is not a reply`, {
    hint: 'A chat command returns text, { prompt } or nothing.',
    addon: command.addon,
  })
}
