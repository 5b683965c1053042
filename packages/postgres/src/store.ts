import { randomUUID } from 'node:crypto'
import { AddonError, type Queues, type Undo } from '@addons/core/internal'
import {
  type Lease,
  type LeaseOptions,
  type Messages,
  retryLease,
  type Store,
} from '@addons/host/storage'
import type { Database, Query } from './database.js'
import type { Feed, FeedEvent } from './feed.js'
import type { Session } from './session.js'
import { INDEXED } from './tables.js'
import { digestOf, escapeText, lockOf, unescapeText } from './text.js'

/** What the stores of one storage have in common. A store itself holds nothing. */
export interface Common {
  database: Database
  session: Session
  feed: Feed
  writes: Queues
}

type Kind = 'record' | 'blob'

// Bytes come back as hexadecimal text, which must fit in one string.
const LARGEST_BLOB_MIB = 250
const LARGEST_MESSAGE_MIB = 16

/** The rows of one scope: a tenant's, or those that all share. */
export class PostgresStore implements Store {
  readonly #scope: string
  readonly #common: Common

  readonly messages: Messages = {
    publish: async (message) => {
      const { database, feed, writes } = this.#common
      const event: FeedEvent =
        typeof message === 'string'
          ? this.#event('text', message)
          : { scope: this.#scope, kind: 'bytes', body: Buffer.from(message) }
      assertFits('message', event.body, LARGEST_MESSAGE_MIB)
      await writes.run(this.#scope, () => feed.append(database.query, randomUUID(), event))
    },
    subscribe: (listener) =>
      this.#common.feed.listen(this.#scope, ({ kind, body }) => {
        if (kind === 'text') listener(textOf(body))
        if (kind === 'bytes') listener(new Uint8Array(body))
      }),
  }

  constructor(scope: string, common: Common) {
    this.#scope = escapeText(scope)
    this.#common = common
  }

  async get<T extends object>(key: string): Promise<T | undefined> {
    return parse(await this.#read<string>(this.#common.database.query, 'record', key))
  }

  async update<T extends object>(
    key: string,
    change: (current: T | undefined) => T | undefined,
  ): Promise<T | undefined> {
    let after: string | undefined
    await this.#write('record', key, async (query) => {
      const before = await this.#read<string>(query, 'record', key)
      after = JSON.stringify(change(parse(before)))
      return after === before ? undefined : { value: after }
    })
    return parse(after)
  }

  keys(prefix: string): Promise<string[]> {
    return this.#list('record', prefix)
  }

  async getBlob(key: string): Promise<Uint8Array | undefined> {
    const bytes = await this.#read<Buffer>(this.#common.database.query, 'blob', key)
    return bytes && new Uint8Array(bytes)
  }

  async putBlob(key: string, bytes: Uint8Array): Promise<void> {
    assertFits('blob', bytes, LARGEST_BLOB_MIB)
    await this.#write('blob', key, async () => ({ value: bytes }))
  }

  deleteBlob(key: string): Promise<void> {
    return this.#write('blob', key, async () => ({ value: undefined }))
  }

  blobKeys(prefix: string): Promise<string[]> {
    return this.#list('blob', prefix)
  }

  watch(listener: (key: string) => void, keys?: readonly string[]): Undo {
    let watching = true
    const undo = this.#common.feed.listen(this.#scope, async ({ kind, body }) => {
      if (kind === 'record') listener(textOf(body))
      if (kind !== 'gap') return
      for (const key of keys ?? (await this.keys('').catch(() => []))) if (watching) listener(key)
    })
    return () => {
      watching = false
      undo()
    }
  }

  lease(name: string, options?: LeaseOptions): Promise<Lease | undefined> {
    const lock = lockOf(this.#id('lease', name))
    return retryLease(() => this.#common.session.tryLease(lock), options)
  }

  async #read<T>(query: Query, kind: Kind, key: string): Promise<T | undefined> {
    const [row] = await query<{ value: T }>(
      `SELECT value FROM ${this.#table(kind)} WHERE id = $1`,
      [this.#id(kind, key)],
    )
    return row?.value
  }

  async #list(kind: Kind, prefix: string): Promise<string[]> {
    const rows = await this.#common.database.query<{ key: string }>(
      `SELECT key FROM ${this.#table(kind)}
        WHERE left(scope, ${INDEXED}) = left($1, ${INDEXED}) AND scope = $1 AND starts_with(key, $2)
        AND left(key, ${INDEXED}) BETWEEN left($2, ${INDEXED}) AND left($2, ${INDEXED}) || chr(127)`,
      [this.#scope, escapeText(prefix)],
    )
    return rows.map(({ key }) => unescapeText(key)).sort()
  }

  /** Stores the value that `decide` gives, if it gives one, exactly once. */
  async #write(
    kind: Kind,
    key: string,
    decide: (query: Query) => Promise<{ value: unknown } | undefined>,
  ): Promise<void> {
    const { database, feed, writes } = this.#common
    const id = this.#id(kind, key)
    const lock = digestOf(database.schema, id.toString('hex'))
    const event = this.#event(kind, key)
    const receipt = randomUUID()
    let sent = false
    const attempt = async (query: Query): Promise<boolean> => {
      // The connection may have been lost between a commit and its answer.
      if (sent && (await feed.has(query, receipt))) return true
      const decided = await decide(query)
      if (!decided) return false
      if (decided.value === undefined)
        await query(`DELETE FROM ${this.#table(kind)} WHERE id = $1`, [id])
      else {
        await query(
          `INSERT INTO ${this.#table(kind)} VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO UPDATE SET value = excluded.value`,
          [id, this.#scope, escapeText(key), decided.value],
        )
      }
      await feed.append(query, receipt, event)
      sent = true
      return true
    }
    // Writers of one key wait here, where they take up no connection.
    if (await writes.run(id.toString('hex'), () => database.transaction(lock, attempt)))
      feed.tell(event)
  }

  #event(kind: FeedEvent['kind'], text: string): FeedEvent {
    return { scope: this.#scope, kind, body: Buffer.from(JSON.stringify(text)) }
  }

  /** Advisory locks belong to the whole database, so a lease's id has the schema in it. */
  #id(kind: Kind | 'lease', key: string): Buffer {
    return digestOf(kind === 'lease' ? this.#common.database.schema : kind, this.#scope, key)
  }

  #table(kind: Kind): string {
    return `${this.#common.database.schema}.${kind}s`
  }
}

function assertFits(what: string, bytes: Uint8Array, mebibytes: number): void {
  if (bytes.length <= mebibytes * 2 ** 20) return
  throw new AddonError(
    'E_TOO_LARGE',
    `A ${what} in the database has at most ${mebibytes} MiB, and this has ${bytes.length} bytes`,
    {
      hint: 'Split it into smaller ones.',
    },
  )
}

function textOf(body: Uint8Array): string {
  return JSON.parse(new TextDecoder().decode(body))
}

function parse<T>(text: string | undefined): T | undefined {
  return text === undefined ? undefined : JSON.parse(text)
}
