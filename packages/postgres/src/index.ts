export type { PostgresOptions } from './database.js'
export { pgvectorStore } from './pgvector/index.js'
export { postgresStorage } from './storage.js'
