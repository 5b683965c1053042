import { APP } from '../app-settings.js'
import type { CommandInfo, Reply } from '../command.js'
import { AddonError } from '../errors.js'
import type { Kernel } from '../kernel/kernel.js'
import { parseArguments } from './arguments.js'
import type { ToolCallRequest } from './types.js'

const MOST_FOUND = 8
const MOST_ADDONS_NAMED = 50

const FIND: CommandInfo = {
  name: 'find_commands',
  addon: APP,
  description:
    'Search the many commands that you can run but that are not listed here. Gives the best matches, each with its parameters. Search before you say that you cannot do something, and try other words if nothing fits.',
  parameters: {
    type: 'object',
    properties: {
      query: {
        type: 'string',
        description: 'A few words for one action and its object, such as "create calendar event"',
      },
    },
    required: ['query'],
  },
  effect: 'read',
}

const RUN: CommandInfo = {
  name: 'run_command',
  addon: APP,
  description: 'Run a command that find_commands gave.',
  parameters: {
    type: 'object',
    properties: {
      name: { type: 'string', description: "The command's name" },
      arguments: {
        type: 'object',
        description: "Its arguments, as the command's parameters describe them",
        properties: {},
        additionalProperties: true,
      },
    },
    required: ['name'],
  },
  effect: 'write',
}

/** Kept beside the two tools and not in them, since apps send them to a model as they are. */
const behind = new WeakMap<CommandInfo, readonly CommandInfo[]>()

/** `find_commands` and `run_command`, which reach `commands` and no others. Give them to `runToolCall` as `offered`. */
export function searchTools(commands: readonly CommandInfo[]): [CommandInfo, CommandInfo] {
  // An app that asks people about a tool by its effect must not miss what this one can reach.
  const effect = commands.some(({ effect }) => effect === 'destructive') ? 'destructive' : 'write'
  const tools = structuredClone<[CommandInfo, CommandInfo]>([FIND, { ...RUN, effect }])
  for (const tool of tools) behind.set(tool, commands)
  return tools
}

export function isFind(info: CommandInfo): boolean {
  return info.addon === APP && info.name === FIND.name
}

export function isRun(info: CommandInfo): boolean {
  return info.addon === APP && info.name === RUN.name
}

/** The commands behind one of the two tools. */
export function commandsBehind(tool: CommandInfo): readonly CommandInfo[] {
  const commands = behind.get(tool)
  if (commands) return commands
  // To fall back on all commands would undo the `only` that the original was made with.
  throw new AddonError('E_USAGE', `The ${tool.name} in offered is a copy, which reaches nothing`, {
    hint: 'Pass the very commands that prepare gave.',
  })
}

/** The call that the arguments of `run_command` stand for. */
export function innerCall(given: unknown): ToolCallRequest {
  const { name, arguments: args, ...rest } = parseArguments(given)
  // Arguments that were put beside the name would be lost, and the command would run without them.
  if (typeof name === 'string' && Object.keys(rest).length === 0) {
    return { name, arguments: args as ToolCallRequest['arguments'] }
  }
  throw new AddonError('E_ARGUMENTS_INVALID', `${RUN.name} takes name and arguments, and no more`, {
    hint: 'Call it as {"name":"<command>","arguments":{"<parameter>":"<value>"}}.',
  })
}

/** Answers a call of `find_commands`. */
export async function answerFind(
  kernel: Kernel,
  tool: CommandInfo,
  { query }: Record<string, unknown>,
  signal: AbortSignal | undefined,
): Promise<Reply> {
  if (typeof query !== 'string' || query.trim() === '') {
    throw new AddonError('E_ARGUMENTS_INVALID', `${FIND.name} needs a query`, {
      hint: 'Give a few words for what the command should do.',
    })
  }
  const commands = commandsBehind(tool)
  const { findCommands } = await import('../search/index.js')
  const found = await findCommands(kernel, commands, query, { limit: MOST_FOUND, signal })
  if (found.length === 0) {
    const addons = [...new Set(commands.map(({ addon }) => addon))].slice(0, MOST_ADDONS_NAMED)
    const result = `No command matches. Try other words, or English ones. The add-ons include: ${addons.join(', ') || 'none'}.`
    return { result }
  }
  // Fewer whole schemas serve a model better than a list that is cut in the middle of one.
  while (found.length > 1 && JSON.stringify(found).length > kernel.app.max_result_chars) found.pop()
  return { result: structuredClone(found) }
}
