import { AddonError, Queues } from '@addons/core/internal'
import type { BaseStore } from './base-store.js'
import { readChunks, readDocumentIds, readQuery } from './checks.js'
import { indexName } from './names.js'
import type { StoreRequest } from './shapes.js'
import { forgetWidth } from './width-file.js'

/** Turns requests into calls of a store's methods, one at a time for each index. */
export class StoreServer {
  readonly #store: BaseStore
  readonly #queues = new Queues()
  readonly #unsaved = new Set<string>()

  constructor(store: BaseStore) {
    this.#store = store
  }

  serve(request: StoreRequest, signal?: AbortSignal): Promise<unknown> {
    const id = indexName(request.index)
    return this.#queues.run(id, () => {
      signal?.throwIfAborted()
      return this.#perform(id, request)
    })
  }

  /** Saves what no one has, so that stopping the add-on loses nothing. */
  async close(): Promise<void> {
    await this.#queues.drain()
    const saves = await Promise.allSettled([...this.#unsaved].map((id) => this.#persist(id)))
    this.#store.indexes.clear()
    for (const save of saves) if (save.status === 'rejected') throw save.reason
  }

  async #perform(id: string, request: StoreRequest): Promise<unknown> {
    const store = this.#store
    switch (request.operation) {
      case 'exists':
        return store.exists(id)
      case 'add': {
        const chunks = readChunks(id, request.chunks)
        if (!(await store.exists(id))) {
          await this.#forget(id)
          await store.create(id)
        }
        await store.addChunks(id, chunks)
        return void this.#unsaved.add(id)
      }
      case 'query': {
        const query = readQuery(request.query)
        return (await store.exists(id)) ? store.search(id, query) : []
      }
      case 'removeDocuments': {
        const documentIds = readDocumentIds(request.documentIds)
        if (!(await store.exists(id))) return
        await store.removeDocuments(id, documentIds)
        return void this.#unsaved.add(id)
      }
      case 'persist':
        return this.#persist(id)
      case 'remove':
      case 'truncate':
        if (await store.exists(id)) await store[request.operation](id)
        return this.#forget(id)
      default:
        throw new AddonError('E_ARGUMENTS_INVALID', 'A store has no such operation', {
          hint: 'Use IndexClient, from @addons/vector-store/client.',
        })
    }
  }

  async #persist(id: string): Promise<void> {
    if (!this.#unsaved.has(id)) return
    await this.#store.store(id, this.#store.indexes.get(id))
    this.#unsaved.delete(id)
  }

  #forget(id: string): Promise<void> {
    this.#unsaved.delete(id)
    this.#store.indexes.delete(id)
    return forgetWidth(this.#store.getPath(id))
  }
}
