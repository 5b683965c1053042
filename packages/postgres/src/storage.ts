import { Queues } from '@addons/core/internal'
import { OPERATOR, type Storage } from '@addons/host/storage'
import { Database, type PostgresOptions } from './database.js'
import { Feed } from './feed.js'
import { Session } from './session.js'
import { PostgresStore } from './store.js'
import { storageTables } from './tables.js'
import { unescapeText } from './text.js'

const SHARED = 'shared'
const TENANT = 'tenant:'

/** Storage in a PostgreSQL database, which hosts on many machines can share. It connects on first use. */
export function postgresStorage(url: string, options?: PostgresOptions): Storage {
  const database = new Database(url, storageTables, options)
  const session = new Session(database)
  const common = { database, session, feed: new Feed(database, session), writes: new Queues() }
  return {
    shared: new PostgresStore(SHARED, common),
    tenant: (name) => new PostgresStore(TENANT + name, common),
    async tenants() {
      const rows = await database.query<{ scope: string }>(
        `SELECT scope FROM ${database.schema}.records UNION SELECT scope FROM ${database.schema}.blobs`,
      )
      return rows
        .filter(({ scope }) => scope !== SHARED && scope !== TENANT + OPERATOR)
        .map(({ scope }) => unescapeText(scope).slice(TENANT.length))
        .sort()
    },
    async close() {
      common.feed.close()
      await common.writes.drain()
      await database.close()
      await session.close()
    },
  }
}
