import { Database } from '../database.js'
import type { Tables } from '../schema.js'

const vectorTables: Tables = {
  name: 'vector',
  version: 1,
  create: (schema) => `CREATE EXTENSION IF NOT EXISTS vector;
    CREATE TABLE ${schema}.vector_indexes (
      id bytea PRIMARY KEY,
      tenant text NOT NULL,
      name text NOT NULL,
      width integer
    );
    CREATE TABLE ${schema}.vector_chunks (
      index bytea REFERENCES ${schema}.vector_indexes ON DELETE CASCADE,
      document bytea,
      id bytea,
      content text NOT NULL,
      facets jsonb NOT NULL,
      vector vector NOT NULL,
      PRIMARY KEY (index, document, id)
    );`,
}

const pools = new Map<string, { database: Database; users: number }>()

/** The pool for a URL. Each tenant has its own store, and a pool each would exhaust the server. */
export function borrowDatabase(url: string): { database: Database; release(): Promise<void> } {
  const pool = pools.get(url) ?? { database: new Database(url, vectorTables), users: 0 }
  pools.set(url, pool)
  pool.users++
  return {
    database: pool.database,
    async release() {
      if (--pool.users > 0) return
      pools.delete(url)
      await pool.database.close()
    },
  }
}
