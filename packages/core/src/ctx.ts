/** The modes that we define. An app may use others. */
export const Mode = {
  CHAT: 'chat',
  COMPLETION: 'completion',
  AGENT: 'agent',
  LLAMA_INDEX: 'llama_index',
  EMBEDDINGS: 'embeddings',
} as const

export type Mode = (typeof Mode)[keyof typeof Mode] | (string & {})

/** One exchange with the model, or one command call within it. It is plain data. */
export interface Ctx {
  readonly id: string
  /** The conversation that it belongs to, if it has one. */
  readonly conversation?: string
  mode: Mode
  /** As `provider/model`. */
  model?: string
  input: string
  output: string
  inputName: string
  outputName: string
  /** The replies of the commands that ran. */
  results: unknown[]
  /** Whether a command has replied. */
  reply: boolean
  /** The `context` of those replies. */
  extraCtx: string
  internal: boolean
  /** Free for add-ons to use. `tool_output` is the transcript of commands. */
  extra: { tool_output?: Record<string, unknown>[]; [key: string]: unknown }
}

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
