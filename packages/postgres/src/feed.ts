import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Undo } from '@addons/core/internal'
import { Listeners } from '@addons/host/storage'
import type { Database, Query } from './database.js'
import type { Session } from './session.js'

/** A write or a message. The body of a write is its key. */
export interface FeedEvent {
  scope: string
  kind: 'record' | 'blob' | 'text' | 'bytes' | 'gap'
  body: Uint8Array
}

const KEPT_MS = 600_000
const PRUNE_EVERY_MS = 60_000
const RETRY_MS = 200

/**
 * Tells each host what the others did. An event is a row, written with its change; a notification
 * only says to look. So its size has no limit, and a host that was away reads what it missed.
 */
export class Feed {
  readonly #database: Database
  readonly #session: Session
  readonly #sender = randomUUID()
  readonly #listeners = new Map<string, Listeners<FeedEvent>>()
  /** Which transactions had ended at the last read. Numbers would not do: they commit out of order. */
  #snapshot: string | undefined
  #readAt: number | undefined
  #prunedAt = 0
  #reading = false
  #stale = false
  #closed = false

  constructor(database: Database, session: Session) {
    this.#database = database
    this.#session = session
  }

  /** Hears one store's events, and a `gap` if some may have been deleted before they were read. */
  listen(scope: string, listener: (event: FeedEvent) => void): Undo {
    const listeners = this.#listeners.get(scope) ?? new Listeners()
    this.#listeners.set(scope, listeners)
    const undo = listeners.add(listener)
    if (this.#readAt === undefined) {
      this.#readAt = Date.now()
      this.#session.onWake = () => void this.#follow()
      void this.#follow()
    }
    return () => {
      undo()
      if (this.#listeners.get(scope)?.size === 0) this.#listeners.delete(scope)
    }
  }

  /** Tells this host's own listeners. */
  tell(event: FeedEvent): void {
    this.#listeners.get(event.scope)?.tell(event)
  }

  /** Adds an event for the other hosts, unless it is there already. */
  async append(query: Query, id: string, { scope, kind, body }: FeedEvent): Promise<void> {
    const { schema } = this.#database
    if (Date.now() - this.#prunedAt > PRUNE_EVERY_MS) {
      this.#prunedAt = Date.now()
      await query(`DELETE FROM ${schema}.events WHERE id IN (SELECT id FROM ${schema}.events
        WHERE time < now() - interval '${KEPT_MS} ms' FOR UPDATE SKIP LOCKED)`)
    }
    await query(
      `WITH added AS (INSERT INTO ${schema}.events (id, sender, scope, kind, body)
        VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING) SELECT pg_notify($6, '')`,
      [id, this.#sender, scope, kind, body, schema.slice(1, -1)],
    )
  }

  /** Whether the transaction that appended an event was committed. */
  async has(query: Query, id: string): Promise<boolean> {
    return (
      (await query(`SELECT FROM ${this.#database.schema}.events WHERE id = $1`, [id])).length > 0
    )
  }

  close(): void {
    this.#closed = true
    for (const listeners of this.#listeners.values()) listeners.clear()
    this.#listeners.clear()
  }

  async #follow(): Promise<void> {
    this.#stale = true
    if (this.#reading) return
    this.#reading = true
    while (this.#stale && !this.#closed) {
      this.#stale = false
      try {
        if (!this.#database.reached) await this.#database.query('SELECT 1')
        if (!this.#closed) await this.#read(await this.#session.open())
      } catch {
        // Requests report what is wrong with the database; a watcher just waits for it.
        this.#stale = true
        await sleep(RETRY_MS, undefined, { ref: false })
      }
    }
    this.#reading = false
  }

  async #read(query: Query): Promise<void> {
    const [unread, since] = await this.#unread(query)
    const rows = await query<{ snapshot: string } & (FeedEvent | { kind: null })>(
      `SELECT snapshot::text, scope, kind, body FROM pg_current_snapshot() AS snapshot
        LEFT JOIN ${this.#database.schema}.events ON sender <> $1 AND kind <> 'blob' AND ${unread}
        ORDER BY position`,
      [this.#sender, since],
    )
    const away = Date.now() - (this.#readAt ?? 0)
    this.#readAt = Date.now()
    this.#snapshot = rows[0]?.snapshot
    for (const row of rows) if (row.kind !== null) this.tell(row)
    if (away < KEPT_MS / 2) return
    for (const scope of this.#listeners.keys())
      this.tell({ scope, kind: 'gap', body: new Uint8Array() })
  }

  async #unread(query: Query): Promise<[condition: string, value: unknown]> {
    if (this.#snapshot !== undefined) {
      const condition = `transaction >= pg_snapshot_xmin($2::pg_snapshot)
        AND transaction < pg_snapshot_xmax(snapshot) AND NOT pg_visible_in_snapshot(transaction, $2::pg_snapshot)`
      return [condition, this.#snapshot]
    }
    // Listening began before there was a connection: that moment, by the server's clock. A write
    // may have been on its way to a commit then, and hearing of one too many does no harm.
    const [row] = await query<{ now: Date }>('SELECT now()')
    const began = new Date(Number(row?.now) - (Date.now() - (this.#readAt ?? 0)) - 1)
    return [`time >= $2::timestamptz - interval '1 s' * (kind = 'record')::integer`, began]
  }
}
