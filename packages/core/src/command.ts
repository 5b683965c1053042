import type { Ctx } from './ctx.js'
import type { Json, MaybePromise } from './data.js'
import { allow, definePoint, defineService } from './point.js'

/** The contribution point of commands. Its handler takes the arguments and gives a `Reply`. */
export const COMMAND_POINT = definePoint<CommandData, unknown, Reply>('command', { sandbox: {} })

/** The service that resolves if a destructive command may run. It takes `{ call, args }`: the call's id, and its validated arguments. */
export const APPROVE_SERVICE = defineService<{ call: number; args: unknown }, void>('approve', {
  sandbox: allow,
})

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
  /** Its handler validates the arguments, and then waits for `APPROVE_SERVICE`. Otherwise the user is asked first. */
  validates?: boolean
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

/** A destructive call that waits for a yes or a no. */
export interface ApprovalRequest {
  /** The name that models know the command by. */
  name: string
  /** The id of its add-on. */
  addon: string
  /** A copy of the arguments, as validation left them. */
  args: Record<string, unknown>
  /** What the command does to the world. */
  effect: Effect
  /** The call's ctx. */
  ctx: Ctx
}

/** Decides whether a model's destructive call may run. `true` lets this call, and `'always'` every call of its command. */
export type Approve = (request: ApprovalRequest) => MaybePromise<boolean | 'always'>

/** Who made a call. */
export type Caller = 'app' | 'model' | 'mcp' | 'addon' | 'schedule'

/** A command call, as an interceptor sees it. */
export interface InterceptedCall extends Pick<CommandInfo, 'addon' | 'name' | 'effect'> {
  /** The tenant's name, which is empty for the operator. */
  tenant: string
  /** As the caller gave them. They are validated after the last interceptor. */
  args: Record<string, unknown>
  /** The nearest one: a command that a model's command calls has `addon`. */
  caller: Caller
  /** Aborts when the caller cancels. */
  readonly signal: AbortSignal
}

/** Wraps a command call. `next` gives its result; return another to replace it, or throw to refuse. */
export type Interceptor = (call: InterceptedCall, next: () => Promise<unknown>) => unknown

/** The option that switches a command on and off. */
export function switchOf(command: string): string {
  return `cmd.${command}`
}
