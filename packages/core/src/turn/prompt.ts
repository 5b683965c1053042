import { APP } from '../app-settings.js'
import type { CommandInfo } from '../command.js'
import { createCtx } from '../ctx.js'
import { Event } from '../events/event.js'
import type { Kernel } from '../kernel/kernel.js'
import { Hooks } from './hooks.js'
import { type Offer, offerCommands } from './offer.js'
import { portableSchema } from './portable-schema.js'
import { describeTextTools } from './text-tools.js'
import type { Prepared, PrepareOptions } from './types.js'

const BEFORE_SYNTAX = [Event.PRE_PROMPT, Event.SYSTEM_PROMPT, Event.POST_PROMPT] as const
const AFTER_SYNTAX = [Event.POST_PROMPT_ASYNC, Event.POST_PROMPT_END] as const

interface PromptOptions extends PrepareOptions {
  tools: boolean
  nativeTools: boolean
  /** Whether the request carries the results of commands. */
  reply: boolean
}

/** Sends the prompt and syntax events alone, for an app that has its own model loop. */
export async function prepare(kernel: Kernel, options: PrepareOptions = {}): Promise<Prepared> {
  const { mode = kernel.app.mode, tools = kernel.app.tools } = options
  const hooks = new Hooks(kernel, createCtx({ mode }), options.hooksOf)
  const offer = await buildPrompt(hooks, { ...options, tools, nativeTools: true, reply: false })
  return { system: offer.system, commands: offer.commands.map(forAnyModel) }
}

/** The host's own tools need no adapting, and copies of them would reach no command. */
function forAnyModel(info: CommandInfo): CommandInfo {
  return info.addon === APP ? info : { ...info, parameters: portableSchema(info.parameters) }
}

/** The system prompt and the commands of one model request. */
export async function buildPrompt(hooks: Hooks, options: PromptOptions): Promise<Offer> {
  const { mode, internal } = hooks.ctx
  const fields = { mode, reply: options.reply, internal, is_expert: false }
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
