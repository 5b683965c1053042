export type { PostgresOptions } from './database.js'
export { postgresStorage } from './storage.js'
