import { APP, MOST_TOOLS } from '../app-settings.js'
import type { CmdSyntax, CommandInfo } from '../command.js'
import { createCtx } from '../ctx.js'
import { isRecord } from '../data.js'
import { Event } from '../events/event.js'
import type { Command } from '../kernel/commands.js'
import type { Kernel } from '../kernel/kernel.js'
import { keyOf } from '../kernel/names.js'
import { plain } from '../plain.js'
import { Hooks } from './hooks.js'
import { portableSchema } from './portable-schema.js'
import { searchTools } from './search-tools.js'
import { describeTextTools } from './text-tools.js'
import type { Prepared, PrepareOptions } from './types.js'

const BEFORE_SYNTAX = [Event.PRE_PROMPT, Event.SYSTEM_PROMPT, Event.POST_PROMPT] as const
const AFTER_SYNTAX = [Event.POST_PROMPT_ASYNC, Event.POST_PROMPT_END] as const

interface PromptOptions extends PrepareOptions {
  tools: boolean
  nativeTools: boolean
  /** Whether the request carries the results of commands. */
  reply?: boolean
}

/** Sends the prompt and syntax events alone, for an app that has its own model loop. */
export async function prepare(kernel: Kernel, options: PrepareOptions = {}): Promise<Prepared> {
  const { mode = kernel.app.mode, tools = kernel.app.tools } = options
  const hooks = new Hooks(kernel, createCtx({ mode }), options.hooksOf)
  const offer = await buildPrompt(hooks, { ...options, tools, nativeTools: true })
  // The host's own tools need no adapting, and copies of them would reach no command.
  const commands = offer.commands.map((info) =>
    info.addon === APP ? info : { ...info, parameters: portableSchema(info.parameters) },
  )
  return { system: offer.system, commands }
}

/** The system prompt and the commands of one model request. */
export async function buildPrompt(hooks: Hooks, options: PromptOptions): Promise<Prepared> {
  const { mode, internal } = hooks.ctx
  const fields = { mode, reply: options.reply ?? false, internal, is_expert: false }
  let value = options.system ?? ''
  for (const name of BEFORE_SYNTAX) ({ value } = await hooks.send(name, { ...fields, value }))
  const { system, commands } = await offerCommands(hooks, value, options)
  value = system
  if (!options.nativeTools && commands.length > 0) {
    value = `${value}\n\n${describeTextTools(commands)}`.trimStart()
  }
  for (const name of AFTER_SYNTAX) ({ value } = await hooks.send(name, { ...fields, value }))
  return { system: value, commands }
}

/** Sends the syntax event, whose listeners add, remove and reword the commands on offer. */
async function offerCommands(
  hooks: Hooks,
  system: string,
  { tools, only }: PrepareOptions,
): Promise<Prepared> {
  const { kernel, ctx } = hooks
  const name = tools ? Event.CMD_SYNTAX : Event.CMD_SYNTAX_INLINE
  const eligible = (): Command[] =>
    kernel.commands
      .list()
      .filter(({ data }) => tools || data.inline)
      .filter(allowedBy(only))
  const automatic = eligible().filter(({ data }) => !data.manual)
  if (!kernel.events.listens(name))
    return { system, commands: toOffer(automatic, kernel.app.max_commands) }

  const data = { cmd: automatic.map(toSyntax), prompt: system, mode: ctx.mode, is_expert: false }
  const { cmd, prompt = system } = await hooks.send(name, data)
  // Listed again, for the event may have woken add-ons that contribute more.
  const commands = eligible()
  const entries = entriesByCommand(cmd, commands)
  const shown = new Set(automatic.map(key))
  const kept = commands.flatMap((command) => {
    const own = entries.get(key(command))
    if (own) return own.some(({ enabled }) => enabled === false) ? [] : reword(command, own)
    return command.data.manual || shown.has(key(command)) ? [] : command
  })
  return { system: prompt, commands: toOffer(kept, kernel.app.max_commands) }
}

/** The commands themselves, or past `most`, the tools that search them and those that stay listed. */
export function toOffer(commands: readonly Command[], most: number): CommandInfo[] {
  const all = commands.map(({ info }) => info)
  if (all.length <= most) return all
  const tools = searchTools(all)
  const listed = all.filter((info) => info.listed && !tools.some(({ name }) => name === info.name))
  return [...tools, ...listed].slice(0, MOST_TOOLS)
}

/** Tests commands against an allow-list of names and `<add-on>/<command>` keys. */
export function allowedBy(only: readonly string[] | undefined): (command: Command) => boolean {
  const allowed = only && new Set(only)
  return (command) => !allowed || allowed.has(command.info.name) || allowed.has(key(command))
}

function key({ info, data }: Command): string {
  return keyOf(info.addon, data.name)
}

function toSyntax({ info, data }: Command): CmdSyntax {
  return {
    cmd: data.name,
    addon: info.addon,
    instruction: info.description,
    params: plain(info.parameters),
    enabled: true,
    ...(data.hidden && { hidden: true }),
  }
}

function entriesByCommand(entries: CmdSyntax[], commands: Command[]): Map<string, CmdSyntax[]> {
  const grouped = new Map<string, CmdSyntax[]>()
  for (const entry of entries) {
    if (!isRecord(entry) || typeof entry.cmd !== 'string') continue
    const addon = entry.addon ?? commands.find(({ data }) => data.name === entry.cmd)?.info.addon
    if (typeof addon !== 'string') continue
    const command = keyOf(addon, entry.cmd)
    grouped.set(command, [...(grouped.get(command) ?? []), entry])
  }
  return grouped
}

function reword(command: Command, entries: CmdSyntax[]): Command {
  const { info } = command
  const changed = entries.findLast(
    ({ instruction }) => typeof instruction === 'string' && instruction !== info.description,
  )
  return changed ? { ...command, info: { ...info, description: changed.instruction } } : command
}
