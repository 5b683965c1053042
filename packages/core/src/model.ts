import type { JsonSchema } from './command.js'
import type { Json } from './data.js'
import { CONVERSATIONS, definePoint, type Provided, provides } from './point.js'

/** The contribution point of model providers. Its handler streams `ModelPart`s for a `ModelRequest`. */
export const MODEL_POINT = definePoint<ProviderData, ModelRequest, ModelPart>('model', {
  sandbox: { implies: ({ name }) => [CONVERSATIONS, ...provides('model', name)] },
})

/** The point of embedding providers. Its handler gives one vector for each text of an `EmbeddingRequest`, in order. */
export const EMBEDDING_POINT = definePoint<Provided, EmbeddingRequest, number[][]>('embedding', {
  sandbox: { implies: ({ name }) => provides('embedding', name) },
})

/** Texts to embed. `model` is the model's own id, without its provider. */
export interface EmbeddingRequest {
  /** The model's own id. */
  model: string
  /** Any number of texts. The provider splits them into batches. */
  texts: string[]
}

/** The point at which a provider lists its models. Its handler gives `ModelInfo`s. */
export const MODEL_LIST_POINT = definePoint<ProviderData, { model?: string }, ModelInfo[]>(
  'model-list',
  { sandbox: { implies: ({ name }) => provides('model', name) } },
)

/** The name of the provider that answers for every name which no other has. */
export const DEFAULT_PROVIDER = 'default'

/** A model that a provider offers. */
export interface ModelInfo {
  /** What follows `provider/` in its name. */
  id: string
  /** Its name for people. */
  name: string
  /** What it reads, such as `text` and `image`. */
  input?: string[]
  /** The most tokens that it reads. */
  ctx?: number
  /** The most tokens that it writes. */
  tokens?: number
  /** Whether it makes native calls. */
  tool_calls?: boolean
  /** Whether it thinks before it answers. */
  reasoning?: boolean
}

/** A model, as `provider/id` names it. */
export interface ModelItem {
  /** The id of its provider. */
  provider: string
  /** Its own id, which may hold slashes. */
  id: string
}

/** Reads `provider/model`, if the name is written so. The model's own id may hold more slashes. */
export function splitModel(name: string | undefined): ModelItem | undefined {
  const [, provider, id] = /^([^/]+)\/(.+)$/.exec(name?.trim() ?? '') ?? []
  return provider && id ? { provider, id } : undefined
}

/** A call that the model made. `arguments` is its text, which may be malformed. */
export interface ToolCall {
  /** Ties the call to its result. */
  id: string
  /** The command's name. */
  name: string
  /** JSON text, as the model wrote it. */
  arguments: string
  /** What the provider needs sent back with the call. */
  extra?: Json
}

/** An image that a model is shown: a PNG, JPEG, GIF or WebP. */
export interface ModelImage {
  /** Such as `image/png`. */
  mimeType: string
  /** The bytes of the file. */
  data: Uint8Array
}

/**
 * One message. `images` are in requests only, and never in a stored conversation.
 * `extra` is what the provider that wrote an answer needs to have back with it.
 */
export type Message =
  | { role: 'system'; content: string }
  | { role: 'user'; content: string; name?: string; images?: ModelImage[] }
  | { role: 'assistant'; content: string; name?: string; toolCalls?: ToolCall[]; extra?: Json }
  | { role: 'tool'; content: string; callId: string; name: string; isError?: boolean }

/** A command, as a model is told of it. */
export interface ToolDefinition {
  /** What the model calls it by. */
  name: string
  /** What it does, and when to use it. */
  description: string
  /** The schema of its arguments. */
  parameters: JsonSchema
}

/** All that a provider is sent for one answer. */
export interface ModelRequest {
  /** The model to ask. */
  model: ModelItem
  /** The conversation, with any system prompt first. */
  messages: Message[]
  /** The commands that the model may call. */
  tools: ToolDefinition[]
}

/** The tokens that requests took, as the provider counts them. */
export interface Usage {
  /** Those that the model read. */
  inputTokens: number
  /** Those that it wrote. */
  outputTokens: number
}

/** A piece of a model's streamed answer. `finish` comes last, and its `extra` is kept on the message. */
export type ModelPart =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'tool-call'; call: ToolCall }
  | { type: 'finish'; reason: string; usage?: Usage; extra?: Json }

/** What a provider declares at `MODEL_POINT`: the `provider` of `provider/model`. */
export type ProviderData = Pick<Provided, 'name'>
