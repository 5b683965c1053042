import {
  assertKnownFields,
  assertOneOf,
  type Call,
  declarationError,
  type Effect,
  type OptionFields,
} from '@addons/core/internal'
import type { ArgsOf, CheckedParams, Params } from './params/types.js'

/** How a command's switch appears among the settings. */
export type SwitchFields = Pick<
  OptionFields,
  'label' | 'description' | 'tooltip' | 'advanced' | 'tab' | 'subtab' | 'urls' | 'persist'
>

/** What `addCmd` takes. */
export interface CmdDefinition<P extends Params = Params> extends SwitchFields {
  /** Tells the model what the command does, and when to use it. */
  instruction?: string
  /** A list of parameters, a zod 4 schema, or any Standard Schema that can give JSON Schema. */
  params?: P & CheckedParams<P>
  /** By default, `write`. A model's `destructive` call waits for approval. */
  effect?: Effect
  /** Whether it is on until the operator says otherwise. By default it is. */
  enabled?: boolean
  /** Keeps its calls out of the transcript that people see. */
  hidden?: boolean
  /** Offers it even when the Tools switch is off. */
  inline?: boolean
  /** Keeps it in the list when there are so many commands that a model searches for the others. */
  listed?: boolean
  /** In seconds, in place of the app's `command_timeout`. */
  timeout?: number
  /** Gives the result. Without it, the plugin answers `CMD_EXECUTE` with `reply`. */
  run?(args: ArgsOf<P>, call: Call): unknown
}

const FIELDS: (keyof CmdDefinition)[] = [
  ...([
    'instruction',
    'params',
    'effect',
    'enabled',
    'hidden',
    'inline',
    'listed',
    'timeout',
    'run',
  ] as const),
  ...(['label', 'description', 'tooltip', 'advanced', 'tab', 'subtab', 'urls', 'persist'] as const),
]

export function checkDefinition(name: string, definition: CmdDefinition): void {
  if (typeof name !== 'string' || name.trim() === '') {
    throw declarationError('A command has no name', 'Give it one, such as "get_weather".')
  }
  const what = `Command "${name}"`
  const { effect = 'write', instruction = '', timeout, run } = definition
  assertKnownFields(what, definition, FIELDS)
  assertOneOf(`The effect of command "${name}"`, effect, ['read', 'write', 'destructive'])
  if (typeof instruction !== 'string')
    throw declarationError(`${what} has a wrong instruction`, 'Make it text.')
  checkTimeout(what, timeout)
  if ('run' in definition && typeof run !== 'function') {
    throw declarationError(`${what} has a wrong run`, 'Make it a function.')
  }
}

export function checkTimeout(what: string, seconds: number | undefined): void {
  if (seconds === undefined || (Number.isFinite(seconds) && seconds > 0)) return
  throw declarationError(`${what} has a wrong timeout`, 'Make it a number of seconds above 0.')
}
