import type { Lease } from '@addons/host/storage'
import type { Connection, Database, Query } from './database.js'

const HEARTBEAT_MS = 5000
const ANSWER_MS = 15_000

// The server takes longer to give up on a silent holder than the holder takes to notice, so a
// lease's signal aborts before another host can take it.
const KEEPALIVE =
  'SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3; SET tcp_user_timeout = 30000'

/** The one lasting connection of a storage. It holds all its leases, and hears notifications. */
export class Session {
  /** Called when there may be news: on a notification, a heartbeat or a lost connection. */
  onWake = (): void => {}
  readonly #database: Database
  readonly #held = new Map<string, AbortController>()
  #opening: Promise<Query> | undefined
  #end: (() => Promise<void>) | undefined
  #closed = false

  constructor(database: Database) {
    this.#database = database
  }

  /** The present connection, or a new one. */
  open(): Promise<Query> {
    this.#opening ??= this.#connect().catch((error) => {
      this.#opening = undefined
      throw error
    })
    return this.#opening
  }

  /** Takes an advisory lock, if it is free. */
  tryLease(lock: string): Promise<Lease | undefined> {
    return awake(this.#database.persist(() => this.#take(lock)))
  }

  async close(): Promise<void> {
    this.#closed = true
    const query = await awake(Promise.resolve(this.#opening)).catch(() => undefined)
    for (const controller of this.#held.values()) controller.abort()
    // The server frees the locks of a closed connection a moment later; this frees them now.
    if (query)
      await awake(
        query('SELECT pg_advisory_unlock_all()')
          .catch(() => {})
          .then(this.#end),
      )
  }

  async #take(lock: string): Promise<Lease | undefined> {
    const query = await this.open()
    // A connection is granted a lock that it already has, so this host's holders are told apart here.
    if (this.#held.has(lock) || this.#closed) return undefined
    const controller = new AbortController()
    const forget = (): void => {
      if (this.#held.get(lock) === controller) this.#held.delete(lock)
    }
    this.#held.set(lock, controller)
    let taken = false
    try {
      const [row] = await query<{ taken: boolean }>('SELECT pg_try_advisory_lock($1) AS taken', [
        lock,
      ])
      taken = row?.taken === true && !controller.signal.aborted
    } finally {
      if (!taken) forget()
    }
    if (!taken) return undefined
    return {
      signal: controller.signal,
      async release() {
        if (controller.signal.aborted) return
        forget()
        // Sent first, so that it comes before whatever the holder does on the abort.
        const unlocked = query('SELECT pg_advisory_unlock($1)', [lock])
        controller.abort()
        // A failure ends the connection, which frees the lock too.
        await awake(unlocked).catch(() => {})
      },
    }
  }

  async #connect(): Promise<Query> {
    let lose: (() => Promise<void>) | undefined
    const connection: Connection = await this.#database.connect(ANSWER_MS, () => void lose?.())
    const { client } = connection
    let last: Promise<unknown> = Promise.resolve()
    const query: Query = <Row>(text: string, values?: unknown[]) => {
      const result = last.then(() => connection.query<Row>(text, values))
      // After a failure it is not known which locks are held, so all are given up.
      last = result.catch(() => void lose?.())
      return result
    }
    const heartbeat = setInterval(
      () => query('SELECT 1').then(this.onWake, () => {}),
      HEARTBEAT_MS,
    ).unref()
    lose = async () => {
      lose = undefined
      clearInterval(heartbeat)
      this.#opening = undefined
      const holders = [...this.#held.values()]
      this.#held.clear()
      for (const controller of holders) controller.abort()
      this.onWake()
      await client.end()
    }
    this.#end = async () => lose?.()
    client.on('notification', () => this.onWake())
    await query(`${KEEPALIVE}; LISTEN ${this.#database.schema}`)
    return query
  }
}

/** Keeps the process alive for a request that someone awaits, as the connection itself does not. */
async function awake<T>(request: Promise<T>): Promise<T> {
  const timer = setInterval(() => {}, HEARTBEAT_MS)
  try {
    return await request
  } finally {
    clearInterval(timer)
  }
}
