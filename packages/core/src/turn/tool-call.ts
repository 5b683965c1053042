import type { CommandInfo } from '../command.js'
import { openContext } from '../context.js'
import { createCtx } from '../ctx.js'
import { AddonError } from '../errors.js'
import { approverOf, oneAtATime } from '../kernel/approval.js'
import type { Kernel } from '../kernel/kernel.js'
import { plain } from '../plain.js'
import { nearest } from '../suggest.js'
import { decodeArguments, parseArguments } from './arguments.js'
import { cut } from './characters.js'
import { imagesOf } from './images.js'
import { toOffer } from './prompt.js'
import { replyText } from './reply.js'
import { answerFind, commandsBehind, innerCall, isFind, isRun } from './search-tools.js'
import type { ToolCallOptions, ToolCallOutcome, ToolCallRequest } from './types.js'

const MOST_NAMED = 50
const SEARCH_HINT = 'Look for one with find_commands.'

/** A model's call, with its command and arguments found, or with the reason that it cannot run. */
export type ReadCall = {
  name: string
  args: Record<string, unknown>
  /** The arguments of the `run_command` that it came through, if it did. */
  written?: Record<string, unknown>
} & ({ command: CommandInfo } | { command?: undefined; fault: unknown })

/** Decodes, approves and runs one call of a model, and gives what to tell it. It never throws. */
export function runToolCall(
  kernel: Kernel,
  request: ToolCallRequest,
  options: ToolCallOptions = {},
): Promise<ToolCallOutcome> {
  const offered = options.offered ?? toOffer(kernel.commands.list(), kernel.app.max_commands)
  const open = openContext(kernel.tenant)
  const ask = approverOf(options, open ?? kernel.tenant)
  // Libraries run the calls of one offer in parallel, and a person takes one question at a time.
  // An inherited `approve` may be that very queue, in which a question would wait for itself.
  const approve = oneAtATime(ask, options.signal, ask === open?.approve ? open : options.offered)
  const { ctx = createCtx({ mode: kernel.app.mode }) } = options
  return settleCall(kernel, readCall(request, offered), { ...options, approve, ctx })
}

/** The command that a model's call would run, by its own name or through `run_command`. */
export function commandReached(
  request: ToolCallRequest,
  offered: readonly CommandInfo[],
): CommandInfo | undefined {
  return readCall(request, offered).command
}

/** The first half of `runToolCall`. A turn shows its calls before it runs them. */
export function readCall(request: ToolCallRequest, offered: readonly CommandInfo[]): ReadCall {
  const { name } = request
  const run = offered.find(isRun)
  if (!run || (name !== run.name && offered.some((info) => info.name === name))) {
    return readAmong(request, offered)
  }
  let written: ReadCall['written']
  try {
    // Models also call a command that they have found by its own name.
    if (name !== run.name) return readAmong(request, commandsBehind(run), SEARCH_HINT)
    written = plain(parseArguments(request.arguments))
    return { ...readAmong(innerCall(written), commandsBehind(run), SEARCH_HINT), written }
  } catch (fault) {
    return { name, args: written ?? {}, fault }
  }
}

function readAmong(
  request: ToolCallRequest,
  commands: readonly CommandInfo[],
  hint?: string,
): ReadCall {
  const { name } = request
  const command = commands.find((info) => info.name === name)
  let args: ReadCall['args'] = {}
  try {
    args = plain(parseArguments(request.arguments))
    if (command) return { name, command, args: plain(decodeArguments(args, command.parameters)) }
  } catch (fault) {
    if (command) return { name, args: {}, fault }
  }
  return { name, args, fault: notOffered(String(name), commands, hint) }
}

/** The second half of `runToolCall`. */
export async function settleCall(
  kernel: Kernel,
  call: ReadCall,
  { caller = 'model', ...options }: ToolCallOptions,
): Promise<ToolCallOutcome> {
  const { name, args } = call
  const limit = kernel.app.max_result_chars
  try {
    if (!call.command) throw call.fault
    const { command } = call
    const reply = isFind(command)
      ? await answerFind(kernel, command, args, options.signal)
      : // A copy, so that what a command does to its arguments does not rewrite the record of the call.
        await kernel.commands.execute(name, plain(args), { ...options, caller })
    const { images, notes } = imagesOf(reply.result)
    const text = [cut(replyText(reply, kernel.app), limit), ...notes].join('\n')
    return { text, ...(images.length > 0 && { images }), isError: false, args, reply }
  } catch (thrown) {
    const blame = { addon: call.command?.addon ?? '', what: name }
    const error = kernel.reporter.blame(thrown, { ...blame, code: 'E_COMMAND_FAILED' }).toJSON()
    const { code, message, hint, addon } = error
    const text = cut(`Error ${code}: ${message}${hint ? `\n${hint}` : ''}`, limit)
    return { text, isError: true, args, error: { ...error, addon: addon || undefined } }
  }
}

function notOffered(name: string, offered: readonly CommandInfo[], hint?: string): AddonError {
  const names = offered.map((info) => info.name)
  const match = nearest(name, names)
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ''
  const known =
    hint ?? `The commands are: ${names.slice(0, MOST_NAMED).join(', ') || 'none'}${more}.`
  return new AddonError('E_COMMAND_UNKNOWN', `There is no command "${name}"`, {
    hint: match ? `Did you mean "${match}"? ${known}` : known,
  })
}
