import { BaseEmbedding } from '@llamaindex/core/embeddings'

type Embed = (texts: string[]) => Promise<number[][]>

class BridgedEmbedding extends BaseEmbedding {
  // The provider splits a batch by its own limits.
  override embedBatchSize = 256

  constructor(embed: Embed) {
    super()
    // LlamaIndex empties its list of texts as soon as it has an answer.
    this.getTextEmbeddings = (texts) => embed([...texts])
  }

  async getTextEmbedding(text: string): Promise<number[]> {
    const [vector] = await this.getTextEmbeddings([text])
    return vector as number[]
  }
}

/** A LlamaIndex embedding over a function that gives one vector for each text. */
export function toLlamaEmbedding(embed: Embed): BaseEmbedding {
  return new BridgedEmbedding(embed)
}
