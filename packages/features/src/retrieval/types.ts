import type { ErrorData, Progress, Tenant } from '@addons/host'

/** What retrieval needs of a host, or of one of its tenants. */
export type RetrievalHost = Pick<Tenant, 'store' | 'paths' | 'settings' | 'contributions' | 'list'>

/** How to stop and follow work on an index. */
export interface WorkOptions {
  /** Stops the work. What was done by then is kept. */
  signal?: AbortSignal
  /** Hears of each source that is read, of embedding, and of a wait for another writer. */
  onProgress?(progress: Progress): void
}

/** How sources are added, or an index is rebuilt. */
export interface AddOptions extends WorkOptions {
  /** The vector store. By default the index's own, which for a new index is `local-store`. */
  store?: string
}

/** What adding did, by source. */
export interface AddReport {
  /** Sources that are new to the index. */
  added: string[]
  /** Sources whose text was replaced. */
  updated: string[]
  /** Files that have gone from a walked folder, or that it now leaves out. */
  removed: string[]
  /** How many had the same text as before. */
  unchanged: number
  /** What a folder held that is not indexed, other than hidden and ignored files. */
  skipped: { source: string; reason: string }[]
  /** What could not be read. It is `named` if it was given, and not found in a folder. */
  failed: { source: string; named: boolean; error: ErrorData }[]
}

/** How an index is queried. */
export interface QueryOptions extends WorkOptions {
  /** The most passages to give. By default, 5. */
  k?: number
}

/** A passage that matches a query. Scores compare only within one answer; higher is better. */
export interface Passage {
  /** An absolute path or a URL. */
  source: string
  /** At most 1,000 characters of the source. */
  text: string
  /** BM25, or the cosine similarity if the index is searched by vectors. */
  score: number
}

/** An index, as it is listed. */
export interface IndexInfo {
  /** The name that it was made with. */
  name: string
  /** How many files and URLs it holds. */
  sources: number
  /** How many passages they were cut into. */
  passages: number
  /** The vector store that has its vectors, or will. */
  store: string
  /** The embedding model that made its vectors, if it has any. */
  model: string | null
}
