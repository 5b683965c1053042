import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  type BaseEmbedding,
  BaseStore,
  type LLM,
  type VectorStoreIndex,
} from '@addons/vector-store'
import {
  SimpleDocumentStore,
  SimpleIndexStore,
  SimpleVectorStore,
} from '@addons/vector-store/llamaindex'

/** LlamaIndex's own in-memory stores, saved together as one file for each index. */
export class JsonStore extends BaseStore {
  override async create(id: string): Promise<void> {
    await this.store(id, await this.indexFromEmpty())
  }

  override async get(id: string, llm?: LLM, embedModel?: BaseEmbedding): Promise<VectorStoreIndex> {
    const saved = JSON.parse(await readFile(this.#file(id), 'utf8'))
    const vectorStore = await this.withEmbedModel(embedModel, (model) =>
      SimpleVectorStore.fromDict(saved.vectors, model),
    )
    const storageContext = {
      docStore: SimpleDocumentStore.fromDict(saved.nodes),
      indexStore: SimpleIndexStore.fromDict(saved.structure),
      vectorStores: { TEXT: vectorStore },
    }
    return this.indexFromStore(vectorStore, storageContext, llm, embedModel)
  }

  override async store(id: string, index = this.indexes.get(id)): Promise<void> {
    if (!index) return
    const saved = {
      vectors: (index.vectorStores.TEXT as SimpleVectorStore).toDict(),
      nodes: (index.docStore as SimpleDocumentStore).toDict(),
      structure: (index.indexStore as SimpleIndexStore).toDict(),
    }
    // Renaming a finished file means that a crash leaves the old one or the new, never half.
    const file = this.#file(id)
    await mkdir(this.getPath(id), { recursive: true })
    // Node's permission model, which a sandbox runs under, refuses a flush.
    await writeFile(`${file}.new`, JSON.stringify(saved), { flush: !process.permission })
    await rename(`${file}.new`, file)
    this.indexes.set(id, index)
  }

  override exists(id: string): boolean {
    return existsSync(this.#file(id))
  }

  #file(id: string): string {
    return join(this.getPath(id), 'index.json')
  }
}
