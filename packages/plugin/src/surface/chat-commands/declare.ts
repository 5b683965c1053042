import {
  assertKnownFields,
  type BaseAddon,
  type Call,
  declarationError,
  definePoint,
  isRecord,
  type MaybePromise,
  type Undo,
} from '@addons/core/internal'
import { checkTimeout } from '../../command-definition.js'

/** The contribution point of chat commands. Its handler takes `{ rest }`, and gives a `ChatCommandResult`. */
export const CHAT_COMMAND_POINT = definePoint<ChatCommandData, { rest: string }, ChatCommandResult>(
  'chat-command',
  {
    feature: 'chatCommands() from @addons/features/chat-commands',
    sandbox: {},
  },
)

/** What a chat command declares at `CHAT_COMMAND_POINT`. */
export interface ChatCommandData {
  /** What the user types after the slash. */
  name: string
  /** What it does, for a list of commands. */
  description: string
  /** In seconds, in place of `command_timeout`. */
  timeout?: number
}

/** Text is the reply, `{ prompt }` goes to the model in place of the input, and nothing lets the input through. */
export type ChatCommandResult = string | { prompt: string } | undefined

/** What `addChatCommand` takes. */
export interface ChatCommandDefinition extends Omit<ChatCommandData, 'name'> {
  /** Gets what the user typed after the name. */
  run(rest: string, call: Call): MaybePromise<ChatCommandResult> | MaybePromise<void>
}

export function declareChatCommand(
  addon: BaseAddon,
  name: string,
  definition: ChatCommandDefinition,
): Undo {
  if (typeof name !== 'string' || !/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u.test(name)) {
    throw declarationError(
      `${JSON.stringify(name)} cannot be a chat command's name`,
      'Use letters, digits, - and _, and leave the slash out.',
    )
  }
  const what = `Chat command "${name}"`
  if (isRecord(definition as unknown))
    assertKnownFields(what, definition, ['description', 'timeout', 'run'])
  if (typeof definition?.run !== 'function' || typeof definition.description !== 'string') {
    throw declarationError(
      `${what} needs a description and a run function`,
      `Write addChatCommand('${name}', { description, run: (rest) => 'The reply' }).`,
    )
  }
  const { description, timeout } = definition
  checkTimeout(what, timeout)
  const data: ChatCommandData = { name, description, timeout }
  return addon.contribute(CHAT_COMMAND_POINT, data, ({ rest }: { rest: string }, call: Call) =>
    definition.run(rest, call),
  )
}
