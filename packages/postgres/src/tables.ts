import type { Tables } from './schema.js'

/** How much of a scope and a key is indexed, since an index entry has a limit and they have none. */
export const INDEXED = 200

const keyed = (schema: string, table: string, type: string): string => `
  CREATE TABLE ${schema}.${table} (
    id bytea PRIMARY KEY,
    scope text COLLATE "C" NOT NULL,
    key text COLLATE "C" NOT NULL,
    value ${type} NOT NULL
  );
  CREATE INDEX ON ${schema}.${table} (left(scope, ${INDEXED}), left(key, ${INDEXED}));`

/** A record is JSON as text, for `jsonb` would reorder its keys and refuse a NUL. */
export const storageTables: Tables = {
  name: 'storage',
  version: 1,
  create: (schema) => `${keyed(schema, 'records', 'text')} ${keyed(schema, 'blobs', 'bytea')}
    CREATE TABLE ${schema}.events (
      id uuid PRIMARY KEY,
      position bigint GENERATED ALWAYS AS IDENTITY,
      transaction xid8 NOT NULL DEFAULT pg_current_xact_id(),
      time timestamptz NOT NULL DEFAULT clock_timestamp(),
      sender uuid NOT NULL,
      scope text NOT NULL,
      kind text NOT NULL,
      body bytea NOT NULL
    );
    CREATE INDEX ON ${schema}.events (transaction);
    CREATE INDEX ON ${schema}.events (time);`,
}
