/** The modes that we define. An app may use others. */
export const Mode = {
  CHAT: 'chat',
  COMPLETION: 'completion',
  AGENT: 'agent',
  LLAMA_INDEX: 'llama_index',
  EMBEDDINGS: 'embeddings',
} as const

/** One of our modes, or an app's own. */
export type Mode = (typeof Mode)[keyof typeof Mode] | (string & {})

/** One exchange with the model, or one command call within it. It is plain data. */
export interface Ctx {
  /** Unique to this exchange or call. */
  readonly id: string
  /** The conversation that it belongs to, if it has one. */
  readonly conversation?: string
  /** The mode that the turn is in. */
  mode: Mode
  /** As `provider/model`. */
  model?: string
  /** The user's message. */
  input: string
  /** The model's latest text. */
  output: string
  /** The name on the user's message, or empty. */
  inputName: string
  /** The name on the model's messages, or empty. */
  outputName: string
  /** The replies of the commands that ran. */
  results: unknown[]
  /** Whether a command has replied. */
  reply: boolean
  /** The `context` of those replies. */
  extraCtx: string
  /** Whether the input came from code, and not from a user. */
  internal: boolean
  /** Free for add-ons to use. `tool_output` is the transcript of commands. */
  extra: { tool_output?: Record<string, unknown>[]; [key: string]: unknown }
}

/** A ctx with a new id, and defaults for the fields that are not given. */
export function createCtx(fields: Partial<Ctx> = {}): Ctx {
  return {
    id: crypto.randomUUID(),
    mode: Mode.CHAT,
    input: '',
    output: '',
    inputName: '',
    outputName: '',
    results: [],
    reply: false,
    extraCtx: '',
    internal: false,
    extra: {},
    ...fields,
  }
}
