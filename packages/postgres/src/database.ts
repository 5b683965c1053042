import { setTimeout as sleep } from 'node:timers/promises'
import { AddonError } from '@addons/core'
import type { Client, ClientBase, ClientConfig, Pool } from 'pg'
import { Address } from './address.js'
import { makeTables, type Tables } from './schema.js'
import { digestOf, lockOf } from './text.js'

/** How to use the database. */
export interface PostgresOptions {
  /** The schema that holds the tables, by default `addons`. Hosts share add-ons if they share it. */
  schema?: string
  /** The most connections for reads and writes, by default 4. Leases and watchers share one more. */
  connections?: number
  /** How long a request waits for a database that has gone away, by default 30,000. */
  waitMs?: number
}

/** Runs one statement, and gives its rows. */
export type Query = <Row = unknown>(text: string, values?: unknown[]) => Promise<Row[]>

/** One connection, kept for as long as it lasts. */
export interface Connection {
  query: Query
  client: Client
}

/** Marks a failure after which the same request may well succeed on a new connection. */
class Interrupted {
  constructor(readonly failure: AddonError) {}
}

// The classes of SQLSTATE for a lost connection, a shutdown, a start-up and a full server.
const PASSING = /^(08|57P0[1235]|53300|25P03)/

/** A pool of connections that makes its tables on first use, and outlasts a restart of the server. */
export class Database {
  /** The schema's name, quoted for SQL. */
  readonly schema: string
  readonly #address: Address
  readonly #tables: Tables
  readonly #options: PostgresOptions
  readonly #running = new Set<Promise<unknown>>()
  #pool: Promise<Pool> | undefined
  #prepared: Promise<void> | undefined
  #reached = false
  #closed = false

  constructor(url: string, tables: Tables, options: PostgresOptions = {}) {
    const { schema = 'addons' } = options
    if (!/^[a-z_][a-z0-9_]{0,62}$/.test(schema)) {
      throw new AddonError('E_DATABASE_FAILED', `"${schema}" cannot be the name of a schema`, {
        hint: 'Use at most 63 lower-case letters, digits and underscores, the first not a digit.',
      })
    }
    this.schema = `"${schema}"`
    this.#address = new Address(url)
    this.#tables = tables
    this.#options = options
  }

  /** Runs a statement that is safe to repeat. */
  readonly query: Query = (text, values) =>
    this.persist(() => this.#borrow((query) => query(text, values)))

  /** Runs `work` as one transaction that holds `lock`; and again, if the connection is lost. */
  transaction<T>(lock: Buffer, work: (query: Query) => Promise<T>): Promise<T> {
    return this.persist(() => this.#borrow((query) => transact(query, lock, work)))
  }

  /** Repeats `attempt` while the server is away. A server that was never reached fails it at once. */
  persist<T>(attempt: () => Promise<T>): Promise<T> {
    const result = this.#repeat(attempt)
    const forget = (): void => void this.#running.delete(result)
    this.#running.add(result)
    result.then(forget, forget)
    return result
  }

  /** Whether the tables are known to be there. */
  get reached(): boolean {
    return this.#reached
  }

  /** A connection outside the pool, which does not keep the process alive. */
  async connect(queryTimeoutMs: number, onLost: () => void): Promise<Connection> {
    const { Client } = (await import('pg')).default
    const client = new Client({ ...this.#config(), query_timeout: queryTimeoutMs }) as Client & {
      unref(): void
    }
    client.on('error', onLost).on('end', onLost)
    const connecting = client.connect()
    client.unref()
    await connecting.catch(this.#fail)
    return { query: this.#queryOn(client), client }
  }

  /** Lets the requests that have begun end, then disconnects. */
  async close(): Promise<void> {
    this.#closed = true
    await Promise.allSettled(this.#running)
    const pool = this.#pool
    this.#pool = undefined
    await (await pool)?.end()
  }

  async #repeat<T>(attempt: () => Promise<T>): Promise<T> {
    if (this.#closed) {
      throw new AddonError('E_HOST_CLOSED', 'The connection to the database has been closed', {
        hint: 'Open it again.',
      })
    }
    let deadline: number | undefined
    for (let pause = 20; ; pause = Math.min(pause * 2, 250)) {
      try {
        this.#prepared ??= this.#prepare()
        await this.#prepared
        return await attempt()
      } catch (thrown) {
        if (!(thrown instanceof Interrupted)) throw thrown
        deadline ??= performance.now() + (this.#options.waitMs ?? 30_000)
        if (!this.#reached || this.#closed || performance.now() >= deadline) throw thrown.failure
        await sleep(pause)
      }
    }
  }

  async #prepare(): Promise<void> {
    try {
      const lock = digestOf('tables')
      await this.#borrow((query) =>
        transact(query, lock, () => makeTables(query, this.schema, this.#tables)),
      )
      this.#reached = true
    } catch (error) {
      this.#prepared = undefined
      throw error
    }
  }

  async #borrow<T>(work: (query: Query) => Promise<T>): Promise<T> {
    this.#pool ??= this.#openPool()
    const client = await (await this.#pool).connect().catch(this.#fail)
    try {
      const result = await work(this.#queryOn(client))
      client.release()
      return result
    } catch (thrown) {
      client.release(thrown instanceof Interrupted)
      throw thrown
    }
  }

  async #openPool(): Promise<Pool> {
    const { Pool } = (await import('pg')).default
    const max = this.#options.connections ?? 4
    // A lost connection fails its next request, which is where it is dealt with.
    const ignore = (): void => {}
    return new Pool({ ...this.#config(), max, allowExitOnIdle: true })
      .on('error', ignore)
      .on('connect', (client) => client.on('error', ignore))
  }

  #config(): ClientConfig {
    return {
      connectionString: this.#address.url,
      fallback_application_name: 'addons',
      connectionTimeoutMillis: 15_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    }
  }

  #queryOn(client: ClientBase): Query {
    return (text, values) => client.query(text, values).then(({ rows }) => rows, this.#fail)
  }

  readonly #fail = (thrown: { severity?: string; code?: string }): never => {
    const failure = this.#address.failure(thrown)
    // Only an answer of the server's has a severity.
    const passing = thrown.severity === undefined || PASSING.test(thrown.code ?? '')
    throw passing ? new Interrupted(failure) : failure
  }
}

async function transact<T>(
  query: Query,
  lock: Buffer,
  work: (query: Query) => Promise<T>,
): Promise<T> {
  try {
    // The time limit frees the lock of a machine that vanishes halfway.
    await query(`BEGIN ISOLATION LEVEL READ COMMITTED;
      SET LOCAL idle_in_transaction_session_timeout = '60s';
      SELECT pg_advisory_xact_lock('${lockOf(lock)}'::bigint)`)
    const result = await work(query)
    await query('COMMIT')
    return result
  } catch (thrown) {
    if (!(thrown instanceof Interrupted)) await query('ROLLBACK')
    throw thrown
  }
}
