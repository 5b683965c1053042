import { AddonError } from '@addons/core'
import { assertWidth, type Chunk, type Match, type Query as Search } from '@addons/vector-store'
import type { Database, Query } from '../database.js'
import { digestOf, escapeText } from '../text.js'
import { conditionOf, facetsOf } from './filters.js'

const WIDEST = 16_000
const BATCH = 200

type Chunks = readonly Chunk<Float32Array>[]

/** One index of one tenant. Every change is one transaction. */
export class VectorIndex {
  readonly #database: Database
  readonly #tenant: string
  readonly #name: string
  readonly #id: Buffer
  readonly #indexes: string
  readonly #chunks: string

  constructor(database: Database, tenant: string, name: string) {
    this.#database = database
    this.#tenant = tenant
    this.#name = name
    this.#id = digestOf('index', tenant, name)
    this.#indexes = `${database.schema}.vector_indexes`
    this.#chunks = `${database.schema}.vector_chunks`
  }

  async exists(): Promise<boolean> {
    return (await this.#row(this.#database.query)) !== undefined
  }

  create(): Promise<void> {
    return this.#change((query) => this.#create(query))
  }

  async remove(): Promise<void> {
    await this.#change((query) => query(`DELETE FROM ${this.#indexes} WHERE id = $1`, [this.#id]))
  }

  /** Adds chunks, after removing the documents that they replace. */
  async append(chunks: Chunks, replaced: readonly string[] = []): Promise<void> {
    const width = chunks[0]?.vector.length
    if (width === undefined) return
    if (width > WIDEST) {
      throw new AddonError(
        'E_VECTOR_WIDTH',
        `pgvector takes vectors of at most ${WIDEST} numbers, and this one has ${width}`,
        {
          hint: 'Use a narrower embedding model, or the local store.',
        },
      )
    }
    await this.#change(async (query) => {
      await this.#create(query)
      const stored = (await this.#row(query))?.width ?? width
      for (const { vector } of chunks) assertWidth(this.#name, stored, vector.length)
      await query(`UPDATE ${this.#indexes} SET width = $2 WHERE id = $1 AND width IS NULL`, [
        this.#id,
        width,
      ])
      await this.#removeDocuments(query, replaced)
      for (let start = 0; start < chunks.length; start += BATCH) {
        await this.#insert(query, chunks.slice(start, start + BATCH))
      }
    })
  }

  removeDocuments(ids: readonly string[]): Promise<void> {
    return this.#change((query) => this.#removeDocuments(query, ids))
  }

  async search({ vector, k, filters }: Search<Float32Array>): Promise<Match[]> {
    const { query } = this.#database
    const width = (await this.#row(query))?.width
    if (!width) return []
    assertWidth(this.#name, width, vector.length)
    const values: unknown[] = [this.#id, unitText(vector), k]
    const passes = filters ? conditionOf(filters, (value) => `$${values.push(value)}`) : 'true'
    const rows = await query<{ content: string; score: number }>(
      `SELECT content, inner_product(vector, $2) AS score FROM ${this.#chunks}
        WHERE index = $1 AND (${passes}) ORDER BY score DESC, id LIMIT $3`,
      values,
    )
    return rows.map(({ content, score }) => ({
      ...JSON.parse(content),
      score: Math.max(-1, Math.min(1, score)),
    }))
  }

  #change<T>(work: (query: Query) => Promise<T>): Promise<T> {
    return this.#database.transaction(this.#id, work)
  }

  async #row(query: Query): Promise<{ width: number | null } | undefined> {
    return (
      await query<{ width: number | null }>(`SELECT width FROM ${this.#indexes} WHERE id = $1`, [
        this.#id,
      ])
    )[0]
  }

  async #create(query: Query): Promise<void> {
    const row = [this.#id, this.#tenant, escapeText(this.#name)]
    await query(`INSERT INTO ${this.#indexes} VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, row)
  }

  async #removeDocuments(query: Query, ids: readonly string[]): Promise<void> {
    const documents = ids.map((id) => digestOf(id))
    await query(`DELETE FROM ${this.#chunks} WHERE index = $1 AND document = ANY ($2)`, [
      this.#id,
      documents,
    ])
  }

  async #insert(query: Query, chunks: Chunks): Promise<void> {
    await query(
      `INSERT INTO ${this.#chunks}
        SELECT $1, * FROM unnest($2::bytea[], $3::bytea[], $4::text[], $5::jsonb[], $6::vector[])
        ON CONFLICT (index, document, id) DO UPDATE
        SET content = excluded.content, facets = excluded.facets, vector = excluded.vector`,
      [
        this.#id,
        chunks.map(({ documentId }) => digestOf(documentId)),
        chunks.map(({ id }) => digestOf(id)),
        chunks.map(({ vector, ...content }) => JSON.stringify(content)),
        chunks.map(({ metadata }) => JSON.stringify(facetsOf(metadata))),
        chunks.map(({ vector }) => unitText(vector)),
      ],
    )
  }
}

/** At length 1 an inner product is the cosine, which pgvector's own makes NaN for a zero vector. */
function unitText(vector: Float32Array): string {
  const length = Math.hypot(...vector) || 1
  return `[${vector.map((number) => number / length).join()}]`
}
