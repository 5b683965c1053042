import { refuseNewer } from '@addons/core/internal'
import type { Query } from './database.js'

/** Tables that are made together, and carry one version. */
export interface Tables {
  name: string
  version: number
  create(schema: string): string
}

/** Makes what is missing of the tables, and refuses those of a newer version. */
export async function makeTables(
  query: Query,
  schema: string,
  { name, version, create }: Tables,
): Promise<void> {
  // Asking first lets a user who may not create anything use tables that another has made.
  const [found] = await query<{ space: string | null; formats: string | null }>(
    'SELECT to_regnamespace($1) AS space, to_regclass($2) AS formats',
    [schema, `${schema}.formats`],
  )
  if (!found?.space) await query(`CREATE SCHEMA IF NOT EXISTS ${schema}`)
  if (!found?.formats) {
    await query(
      `CREATE TABLE IF NOT EXISTS ${schema}.formats (name text PRIMARY KEY, version integer NOT NULL)`,
    )
  }
  const [format] = await query<{ version: number }>(
    `SELECT version FROM ${schema}.formats WHERE name = $1`,
    [name],
  )
  if (!format) {
    await query(create(schema))
    await query(`INSERT INTO ${schema}.formats VALUES ($1, $2)`, [name, version])
  } else refuseNewer(`The set of ${name} tables in the schema ${schema}`, format.version, version)
}
