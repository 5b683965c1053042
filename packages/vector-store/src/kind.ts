import { declarationError, type Kind } from '@addons/core/internal'
import { type BaseStore, missing } from './base-store.js'
import { StoreServer } from './server.js'
import { STORE_POINT, type StoreData, type StoreRequest } from './shapes.js'

const REQUIRED = ['create', 'get', 'store']
const servers = new WeakMap<BaseStore, StoreServer>()

/** How a host runs add-ons of type `vector_store`. */
export const vectorStoreKind: Kind<BaseStore> = {
  type: 'vector_store',
  base: 'BaseStore',
  points: [STORE_POINT],
  onDemand: [
    ...REQUIRED,
    ...['getPath', 'exists', 'remove', 'truncate', 'removeDocument', 'removeDocuments'],
    ...['addChunks', 'search', 'indexFromStore', 'indexFromEmpty', 'withEmbedModel'],
  ],

  declare(store, { overrides }) {
    for (const method of REQUIRED) if (!overrides.has(method)) throw missing(method)
    if (!(store.indexes instanceof Map) || typeof store.prefix !== 'string') {
      throw declarationError(
        `A field of ${store.constructor.name} hides BaseStore.indexes or BaseStore.prefix`,
        'indexes is a Map and prefix is a string. Rename your own field.',
      )
    }
    const server = new StoreServer(store)
    servers.set(store, server)
    // Not shared: an index holds the user's documents, which other add-ons have no claim to.
    const data: StoreData = { name: store.id }
    store.contribute(STORE_POINT, data, (request: StoreRequest, call) =>
      server.serve(request, call.signal),
    )
  },

  stopHooks: (store) => [() => servers.get(store)?.close()],
}
