import type { Ctx } from './ctx.js'
import type { Json } from './data.js'

/** The contribution point of commands. Its handler takes the arguments and gives a `Reply`. */
export const COMMAND_POINT = 'command'

export type JsonSchema = { [keyword: string]: Json | undefined }

/** What a command does to the world. A model's `destructive` call needs approval. */
export type Effect = 'read' | 'write' | 'destructive'

/** What a command declares at `COMMAND_POINT`. */
export interface CommandData {
  name: string
  description: string
  parameters: JsonSchema
  effect: Effect
  /** Left out of the transcript that people see. */
  hidden?: boolean
  /** Offered even when the Tools switch is off. */
  inline?: boolean
  /** Offered only when its add-on appends it to a syntax event. */
  manual?: boolean
  /** In seconds, in place of `command_timeout`. */
  timeout?: number
}

/** A command as apps and models see it. */
export interface CommandInfo {
  /** Unique, and valid for every model API. */
  name: string
  addon: string
  description: string
  parameters: JsonSchema
  effect: Effect
}

/** A command in a syntax event. */
export interface CmdSyntax {
  /** The name that it was declared with. */
  cmd: string
  instruction: string
  params: unknown
  enabled: boolean
  hidden?: boolean
  /** Its add-on. Filled in for you. */
  addon?: string
}

/** A call in an execute event. */
export interface CmdRequest {
  cmd: string
  params: Record<string, unknown>
}

/** The outcome of a call. */
export interface Reply {
  result?: unknown
  /** Text that the model reads in place of the result. */
  context?: string
  [key: string]: unknown
}

export interface Progress {
  done?: number
  total?: number
  message?: string
}

/** What a handler knows of the call that it serves. */
export interface Call {
  /** Counts the calls and events of one host. */
  readonly id: number
  /** Aborts when the call is cancelled or times out. */
  readonly signal: AbortSignal
  readonly ctx: Ctx
  /** Whether the Tools switch was off. */
  readonly inline: boolean
  /** Tells the caller how it is going: `progress('Uploading')` or `progress(3, 10)`. */
  readonly progress: (done: number | string, total?: number, message?: string) => void
}

/** The option that switches a command on and off. */
export function switchOf(command: string): string {
  return `cmd.${command}`
}
