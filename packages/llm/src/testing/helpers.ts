import {
  EMBEDDING_POINT,
  MODEL_LIST_POINT,
  MODEL_POINT,
  type ModelInfo,
  type ModelPart,
  type ModelRequest,
  type Point,
  type Provided,
} from '@addons/core/internal'
import { findProvider, type Mounted } from '@addons/core/internal/kernel'
import type { Kit } from '@addons/core/testkit'

/** A prompt, or the messages and tools of a request. */
export type Question =
  string | (Pick<ModelRequest, 'messages'> & Partial<Pick<ModelRequest, 'tools'>>)

/** Ways to use the provider under test. Each `model` is a model's own id, without the provider. */
export interface LLMHelpers {
  /** The answer to one request, as it arrives. */
  stream(model: string, question: Question): AsyncIterable<ModelPart>
  /** The whole answer to one request. */
  ask(model: string, question: Question): Promise<{ text: string; parts: ModelPart[] }>
  /** One vector for each text, in order. */
  embed(model: string, texts: string[]): Promise<number[][]>
  /** The models that it lists. */
  models(): Promise<ModelInfo[]>
}

/** The helpers for a provider in a kit: by default, the first that its add-on has. */
export function helpersFor(kit: Kit, name?: string): LLMHelpers {
  const at = (point: Point<Provided>): Mounted<Provided> => {
    const own = kit.kernel.contributions(point).filter(({ addon }) => addon === kit.id)
    return findProvider(own, name ?? own[0]?.data.name ?? kit.id, `${point.name} provider`)
  }
  const stream: LLMHelpers['stream'] = (id, question) => {
    const provider = at(MODEL_POINT)
    const asked =
      typeof question === 'string' ? { messages: [{ role: 'user', content: question }] } : question
    return provider.stream({ model: { provider: provider.data.name, id }, tools: [], ...asked })
  }
  return {
    stream,
    async ask(model, question) {
      const parts: ModelPart[] = []
      for await (const part of stream(model, question)) parts.push(part)
      return { text: parts.map((part) => (part.type === 'text' ? part.text : '')).join(''), parts }
    },
    embed: async (model, texts) => at(EMBEDDING_POINT).invoke({ model, texts }),
    models: async () => at(MODEL_LIST_POINT).invoke(),
  }
}
