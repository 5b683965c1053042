import type { Ctx } from './ctx.js'
import type { Json } from './data.js'

/** The contribution point of commands. Its handler takes the arguments and gives a `Reply`. */
export const COMMAND_POINT = 'command'

/** A JSON Schema, as plain data. */
export type JsonSchema = { [keyword: string]: Json | undefined }

/** What a command does to the world. A model's `destructive` call needs approval. */
export type Effect = 'read' | 'write' | 'destructive'

/** What a command declares at `COMMAND_POINT`. */
export interface CommandData {
  /** As its add-on declares it. */
  name: string
  /** Tells the model what it does. */
  description: string
  /** The schema of its arguments. */
  parameters: JsonSchema
  /** Whether it reads, writes or destroys. */
  effect: Effect
  /** Left out of the transcript that people see. */
  hidden?: boolean
  /** Offered even when the Tools switch is off. */
  inline?: boolean
  /** Stays in the list when there are so many commands that a model searches for the others. */
  listed?: boolean
  /** Offered only when its add-on appends it to a syntax event. */
  manual?: boolean
  /** In seconds, in place of `command_timeout`. */
  timeout?: number
}

/** A command as apps and models see it. */
export interface CommandInfo {
  /** Unique, and valid for every model API. */
  name: string
  /** The id of its add-on. */
  addon: string
  /** Tells the model what it does. */
  description: string
  /** The schema of its arguments, which is always of an object. */
  parameters: JsonSchema
  /** Whether it reads, writes or destroys. */
  effect: Effect
  /** Present if it stays in the list when a model searches for the others. */
  listed?: boolean
}

/** A command in a syntax event. */
export interface CmdSyntax {
  /** The name that it was declared with. */
  cmd: string
  /** What the model is told of it. A listener may reword it. */
  instruction: string
  /** Its list of parameters, or their JSON Schema. */
  params: unknown
  /** False keeps it from the model. */
  enabled: boolean
  /** Whether its calls are left out of the transcript. */
  hidden?: boolean
  /** Its add-on. Filled in for you. */
  addon?: string
}

/** A call in an execute event. */
export interface CmdRequest {
  /** The name that the command was declared with. */
  cmd: string
  /** Its arguments, already checked. */
  params: Record<string, unknown>
}

/** The outcome of a call. */
export interface Reply {
  /** What the caller gets. */
  result?: unknown
  /** Text that the model reads in place of the result. */
  context?: string
  [key: string]: unknown
}

/** How far a call has got. */
export interface Progress {
  /** The units of work that are finished. */
  done?: number
  /** The units in all, if that is known. */
  total?: number
  /** What it is doing, with secrets masked. */
  message?: string
}

/** What a handler knows of the call that it serves. */
export interface Call {
  /** Counts the calls and events of one host. */
  readonly id: number
  /** Aborts when the call is cancelled or times out. */
  readonly signal: AbortSignal
  /** This call's own ctx. */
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
