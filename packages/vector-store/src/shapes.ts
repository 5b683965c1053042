import { join } from 'node:path'
import { definePoint, folderName, type Json, type Provided, provides } from '@addons/core/internal'

/** The contribution point of vector stores. */
export const STORE_POINT = definePoint<StoreData, StoreRequest>('vector_store', {
  // A store gets the folder that is named for its add-on, and so no other store's indexes.
  sandbox: {
    implies: ({ name }) => provides('vector store', name),
    folder: (id, { idx }) => idx && join(idx, '.stores', folderName(id)),
  },
})

/** What a store declares. */
export type StoreData = Provided

/** What is known about a chunk, as JSON. */
export type Metadata = Record<string, Json | undefined>

/** An embedding. Stores keep its numbers as 32-bit floats. */
export type Vector = readonly number[] | Float32Array

/** A piece of a document. Its `id` is unique within that document. */
export interface Chunk<Numbers = Vector> {
  /** Unique within its document. */
  id: string
  /** The document that it is replaced and removed with. */
  documentId: string
  /** What a search gives back. */
  text: string
  /** What filters can test. */
  metadata: Metadata
  /** Its embedding, as wide as all others in the index. */
  vector: Numbers
}

/** A chunk that a query found. */
export interface Match extends Omit<Chunk, 'vector'> {
  /** Cosine similarity, from -1 to 1. */
  score: number
}

/** A condition on one key of the metadata. The operators are LlamaIndex's. */
export type Filter =
  | {
      key: string
      operator: '==' | '!=' | '>' | '<' | '>=' | '<=' | 'contains' | 'text_match'
      value: string | number
    }
  | { key: string; operator: 'in' | 'nin' | 'any' | 'all'; value: string[] | number[] }
  | { key: string; operator: 'is_empty' }

/** Conditions that must all hold, or with `or`, of which one must. */
export interface Filters {
  /** The conditions. With none, every chunk passes. */
  filters: Filter[]
  /** By default, `and`. */
  condition?: 'and' | 'or'
}

/** A search for the `k` chunks nearest to `vector`, among those that pass the filters. */
export interface Query<Numbers = Vector> {
  /** As wide as those in the index. */
  vector: Numbers
  /** The most chunks to give. */
  k: number
  /** Applied before the nearest are taken. */
  filters?: Filters
}

/** What crosses to a store. A vector travels as the bytes of its 32-bit floats. */
export type StoreRequest = { index: string } & (
  | { operation: 'add'; chunks: Chunk<Uint8Array>[] }
  | { operation: 'query'; query: Query<Uint8Array> }
  | { operation: 'removeDocuments'; documentIds: string[] }
  | { operation: 'exists' | 'remove' | 'truncate' | 'persist' }
)
