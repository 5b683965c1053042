import type { Builtin } from '@addons/core/internal'
import { URL_OPTION } from './url-option.js'

/** The vector store `pgvector-store`, for `createHost({ builtins })`. It is imported at its first use. */
export const pgvectorStore: Builtin = {
  manifest: {
    manifest_version: 1,
    id: 'pgvector-store',
    type: 'vector_store',
    name: 'pgvector store',
    description: 'Keeps vectors in PostgreSQL, and searches them exactly.',
    version: '0.1.0',
    min_app_version: '3.0.0',
    author: 'The Addons authors',
    contact: 'The maintainers of @addons/postgres',
    entrypoint: 'store.ts:PgvectorStore',
  },
  declaration: {
    eager: false,
    options: [{ name: 'url', type: 'text', ...URL_OPTION }],
    contributions: [
      {
        point: 'vector_store',
        data: { name: 'pgvector-store' },
        handler: '0/vector_store:pgvector-store',
      },
    ],
  },
  load: async () => (await import('./store.js')).PgvectorStore,
  enabled: true,
}
