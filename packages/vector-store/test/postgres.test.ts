import { BaseStore } from '@addons/vector-store'
import { storeContract, testStore } from '@addons/vector-store/testkit'
import { PGVectorStore } from '@llamaindex/postgres'
import pg from 'pg'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { hasPostgres, startPostgres } from '../../../test/support/postgres.js'

describe.skipIf(!hasPostgres)('PGVectorStore of @llamaindex/postgres, unmodified', () => {
  let server: Awaited<ReturnType<typeof startPostgres>>
  let client: pg.Client

  beforeAll(async () => {
    server = await startPostgres()
    client = new pg.Client(server.url)
    client.setMaxListeners(0)
    client.connection.setMaxListeners(0)
    await client.connect()
    await client.query('CREATE EXTENSION vector; CREATE TABLE indexes (name text PRIMARY KEY)')
  })
  afterAll(async () => {
    await client?.end()
    server?.stop()
  })

  class Wrapped extends BaseStore {
    async create(id) {
      await (await this.get(id)).vectorStores.TEXT.client()
      await client.query('INSERT INTO indexes VALUES ($1)', [id])
    }
    async get(id, llm?, embedModel?) {
      const options = { client, shouldConnect: false, dimensions: 8, tableName: 'chunks' }
      const store = await this.withEmbedModel(
        embedModel,
        (model) => new PGVectorStore({ ...options, embedModel: model }),
      )
      store.setCollection(id)
      return this.indexFromStore(store, undefined, llm, embedModel)
    }
    store() {}
    async exists(id) {
      return (await client.query('SELECT FROM indexes WHERE name = $1', [id])).rowCount === 1
    }
    async remove(id) {
      await client.query('DELETE FROM chunks WHERE collection = $1', [id])
      await client.query('DELETE FROM indexes WHERE name = $1', [id])
    }
    // PGVectorStore.delete takes the id of a node, where LlamaIndex's interface says a document's.
    async removeDocuments(id, documentIds) {
      const document = "(metadata->>'_chunk')::jsonb->>'documentId'"
      const sql = `DELETE FROM chunks WHERE collection = $1 AND ${document} = ANY($2)`
      await client.query(sql, [id, documentIds])
    }
  }

  test.each(storeContract)('$name', ({ run }) => run(() => testStore(Wrapped)))
})
