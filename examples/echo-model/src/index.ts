import {
  BaseLLM,
  Capability,
  type ModelInfo,
  type ModelItem,
  type ModelPart,
  type ModelRequest,
  type ProviderSetup,
} from '@addons/llm'

const WIDTH = 64

/** A provider with two toy models. Put any LlamaIndex LLM and embedding in their place. */
export class Provider extends BaseLLM {
  override type = [Capability.LLAMA_INDEX, Capability.EMBEDDINGS]

  override setup(): ProviderSetup {
    return { settings: { extra: { prefix: { label: 'Prefix', default: 'You said:' } } } }
  }

  override getModels(): ModelInfo[] {
    return [
      { id: 'echo', name: 'Echo' },
      { id: 'letters', name: 'Letter counts' },
    ]
  }

  // LlamaIndex is slow to load, so it is imported on use.
  override async llama(model: ModelItem) {
    const { toLlamaLLM } = await import('@addons/llm/llamaindex')
    return toLlamaLLM((request) => this.#echo(request), model)
  }

  override async llamaEmbeddings() {
    const { toLlamaEmbedding } = await import('@addons/llm/llamaindex')
    return toLlamaEmbedding(async (texts) => texts.map(countLetters))
  }

  async *#echo({ model, messages }: ModelRequest): AsyncGenerator<ModelPart> {
    yield { type: 'text', text: `${this.getModelConfig(model, 'prefix')} ` }
    yield { type: 'text', text: messages.at(-1)?.content ?? '' }
  }
}

function countLetters(text: string): number[] {
  const counts = new Array<number>(WIDTH).fill(0)
  for (const letter of text.toLowerCase()) {
    const place = letter.charCodeAt(0) % WIDTH
    counts[place] = (counts[place] ?? 0) + 1
  }
  return counts
}
