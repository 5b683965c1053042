import type { Approve, CommandInfo, Progress, Reply } from '../command.js'
import type { Ctx, Mode } from '../ctx.js'
import type { MaybePromise } from '../data.js'
import type { ErrorData } from '../errors.js'
import type { CommandOptions } from '../kernel/types.js'
import type { Message, ModelImage, Usage } from '../model.js'
import type { AgentChoice } from './agent-types.js'

/** What decides the system prompt and the commands on offer. */
export interface PrepareOptions {
  /** The app's system prompt, which listeners then add to. */
  system?: string
  /** By default, the app's `mode`. */
  mode?: Mode
  /** The Tools switch. By default, the app's `tools`. */
  tools?: boolean
  /** Offers no command but these, each given by its name or as `<add-on>/<command>`. */
  only?: readonly string[]
  /** Sends the events to no add-ons but these, given by id. The others are not started. */
  hooksOf?: readonly string[]
}

/** What an app with its own model loop sends to the model. */
export interface Prepared {
  /** The system prompt, as listeners left it. */
  system: string
  /** The commands to offer. Past `max_commands`, `find_commands` and `run_command` stand for most of them. */
  commands: CommandInfo[]
}

/** A file that goes with a message: a picture or a document. */
export interface ChatAttachment {
  /** Its name. A document's extension chooses its loader. */
  name: string
  /** Its MIME type. A picture is told by its bytes, whatever this says. */
  mime?: string
  /** Its bytes, or those as base64. */
  data: Uint8Array | string
}

/** Gives a document's text, or `undefined` if it has no reader for that kind of file. */
export type DocumentReader = (
  file: { name: string; data: Uint8Array },
  signal?: AbortSignal,
) => Promise<string | undefined>

/** Where one conversation's pictures are kept. A `Map` will do. */
export interface ImageStore {
  /** What was stored under a key, if anything. */
  get(key: string): MaybePromise<Uint8Array | undefined>
  /** Stores bytes, in the place of any others. */
  set(key: string, bytes: Uint8Array): unknown
}

/** How one turn runs. */
export interface TurnOptions extends Omit<PrepareOptions, 'hooksOf'> {
  /** As `provider/model`. By default, the app's `model`. */
  model?: string
  /** The conversation so far. A function is called only if the input is accepted. */
  history?: readonly Message[] | (() => Promise<readonly Message[]>)
  /** Pictures and documents that go with the message. */
  attachments?: readonly ChatAttachment[]
  /** Reads attached documents. A host's uses its loaders. What it does not read must be plain text. */
  readDocument?: DocumentReader
  /** Keeps attached pictures for later turns of a `history`. A stored conversation has its own. */
  images?: ImageStore
  /** Begins a fresh conversation when the input is `/new`. Without it, `/new` is an input like any other. */
  onNew?(): MaybePromise<void>
  /** The id that listeners see as `ctx.conversation`. */
  conversation?: string
  /** False uses the text `<tool>` syntax. By default, the app's `native_tools`. */
  nativeTools?: boolean
  /** For an input that no user wrote: only the events of requests and calls are sent, and `/name` is text. */
  internal?: boolean
  /** The most model requests. By default, the app's `max_steps`. */
  maxSteps?: number
  /** Has an agent answer, in place of the model alone. */
  agent?: AgentChoice
  /** Cancels the work when it aborts. */
  signal?: AbortSignal
  /** Decides on destructive calls. By default, the host's. */
  approve?: Approve
  /** Gets the messages to store: once, however the turn ends, unless the input was not accepted. */
  onMessages?(added: Message[]): MaybePromise<void>
}

/** One of the model's calls, and how it ended. */
export interface TurnCall {
  /** Unique within the turn. */
  id: string
  /** The command's name. */
  name: string
  /** The arguments, decoded. */
  args: Record<string, unknown>
  /** All of it, even where the model got only a part. */
  result?: unknown
  /** Why it failed, in place of `result`. */
  error?: ErrorData
}

/** Why a turn ended. `refused` means that a listener stopped the input. A provider may give others. */
export type FinishReason = 'stop' | 'length' | 'max-steps' | 'cancelled' | 'refused' | (string & {})

/** One thing that happened in a turn. */
export type TurnPart =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'notice'; text: string }
  | { type: 'tool-call'; id: string; name: string; args: Record<string, unknown> }
  | ({ type: 'progress'; id: string; name: string } & Progress)
  | ({ type: 'tool-result'; html?: string } & TurnCall)
  | { type: 'finish'; reason: FinishReason; text: string; usage: Usage }

/** How a turn ended. */
export interface TurnResult {
  /** The model's last message, as listeners left it. */
  text: string
  /** The calls that the model made, less hidden ones. */
  calls: TurnCall[]
  /** The messages that the turn added to the conversation. */
  messages: Message[]
  /** Why it ended. */
  reason: FinishReason
  /** The tokens of all its requests. */
  usage: Usage
  /** Its ctx, as listeners left it. */
  ctx: Ctx
}

/** A turn, which starts when it is first read. Leaving the loop over it cancels it. */
export interface Turn extends AsyncIterable<TurnPart> {
  /** Runs the turn to its end, whether or not its parts are read. */
  result(): Promise<TurnResult>
}

/** A call as a model makes it. */
export interface ToolCallRequest {
  /** The command's name. */
  name: string
  /** JSON text, or what a framework has parsed from it. */
  arguments?: string | object
}

/** How one call of a model runs. */
export interface ToolCallOptions extends Omit<CommandOptions, 'caller' | 'timeoutMs'> {
  /** Whose call interceptors are told it is. By default, `model`. */
  caller?: 'model' | 'mcp'
  /** The `commands` of `prepare`, and not copies of them. By default, all that are switched on. */
  offered?: readonly CommandInfo[]
}

/** How one call of a model ended. */
export interface ToolCallOutcome {
  /** What to tell the model. */
  text: string
  /** The result's images, for a model that can see them. `text` holds none of their data. */
  images?: ModelImage[]
  /** Whether `text` tells of a failure. */
  isError: boolean
  /** The arguments, decoded. Empty if they could not be. */
  args: Record<string, unknown>
  /** The whole reply, if the command ran. */
  reply?: Reply
  /** Why it failed, if it did. */
  error?: ErrorData
}
