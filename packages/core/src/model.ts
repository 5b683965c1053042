import type { JsonSchema } from './command.js'
import type { Json } from './data.js'

/** The contribution point of model providers. Its handler streams `ModelPart`s for a `ModelRequest`. */
export const MODEL_POINT = 'model'

/** A model, as `provider/id` names it. */
export interface ModelItem {
  provider: string
  id: string
}

/** A call that the model made. `arguments` is its text, which may be malformed. */
export interface ToolCall {
  id: string
  name: string
  arguments: string
  /** What the provider needs sent back with the call. */
  extra?: Json
}

export type Message =
  | { role: 'system'; content: string }
  | { role: 'user'; content: string; name?: string }
  | { role: 'assistant'; content: string; name?: string; toolCalls?: ToolCall[] }
  | { role: 'tool'; content: string; callId: string; name: string; isError?: boolean }

export interface ToolDefinition {
  name: string
  description: string
  parameters: JsonSchema
}

export interface ModelRequest {
  model: ModelItem
  messages: Message[]
  tools: ToolDefinition[]
}

export interface Usage {
  inputTokens: number
  outputTokens: number
}

export type ModelPart =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'tool-call'; call: ToolCall }
  | { type: 'finish'; reason: string; usage?: Usage }

/** What a provider declares at `MODEL_POINT`. */
export interface ProviderData {
  /** The `provider` of `provider/model`. */
  name: string
}
