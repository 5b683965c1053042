import type { JsonSchema } from './command.js'
import type { Json } from './data.js'

/** The contribution point of model providers. Its handler streams `ModelPart`s for a `ModelRequest`. */
export const MODEL_POINT = 'model'

/** The point of embedding providers. Its handler gives one vector for each text of an `EmbeddingRequest`, in order. */
export const EMBEDDING_POINT = 'embedding'

/** Texts to embed. `model` is the model's own id, without its provider. */
export interface EmbeddingRequest {
  model: string
  texts: string[]
}

/** The point at which a provider lists its models. Its handler gives `ModelInfo`s. */
export const MODEL_LIST_POINT = 'model-list'

/** The name of the provider that answers for every name which no other has. */
export const DEFAULT_PROVIDER = 'default'

/** A model that a provider offers. */
export interface ModelInfo {
  id: string
  name: string
  /** What it reads, such as `text` and `image`. */
  input?: string[]
  /** The most tokens that it reads. */
  ctx?: number
  /** The most tokens that it writes. */
  tokens?: number
  tool_calls?: boolean
  reasoning?: boolean
}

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

/** An image that a model is shown: a PNG, JPEG, GIF or WebP. */
export interface ModelImage {
  mimeType: string
  data: Uint8Array
}

/** One message. `images` are in requests only, and never in a stored conversation. */
export type Message =
  | { role: 'system'; content: string }
  | { role: 'user'; content: string; name?: string; images?: ModelImage[] }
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
