import { type Json, type MaybePromise, missingPackage } from '@addons/core/internal'
import type { Document } from '@llamaindex/core/schema'

/** Where a reader keeps its way to plain text. Any copy of this package can find it there. */
export const READ: unique symbol = Symbol.for('addons.loader.read')

/** A file's text, or a part of it, as a reader gives it. */
export interface Piece {
  /** A piece with none is dropped. */
  text: string
  /** Where in the source it is, such as `{ page: 3 }`. */
  metadata?: Record<string, Json>
}

/** What a reader is given beside its source. */
export interface ReadContext {
  /** Aborts when the load is cancelled or times out. */
  signal: AbortSignal
  /** Tells the operator of something that was left out, such as a page with no text. */
  warn(message: string): void
}

/** Turns a path or a URL into text. */
export type Read<Source = string> = (source: Source, context: ReadContext) => MaybePromise<Piece[]>

/** LlamaIndex's reader contract, which every class of `@llamaindex/readers` meets. */
export interface Reader {
  /** Reads a source, given what the loader's `prepareArgs` returns. */
  loadData(...args: never[]): Promise<readonly { text: string; metadata?: object }[]>
}

/** A LlamaIndex reader that a host can also use without LlamaIndex. */
export interface TextReader<Source = string> {
  /** Reads a source as LlamaIndex documents. */
  loadData(source: Source): Promise<Document[]>
  /** Reads it as plain pieces. */
  [READ]: Read<Source>
}

/** Makes a LlamaIndex reader of a function. Only a direct call of `loadData` imports LlamaIndex. */
export function createReader<Source = string>(read: Read<Source>): TextReader<Source> {
  return {
    [READ]: read,
    async loadData(source) {
      const { signal } = new AbortController()
      const pieces = await read(source, { signal, warn: (text) => process.emitWarning(text) })
      try {
        const { Document } = await import('@llamaindex/core/schema')
        return pieces.map((piece) => new Document(piece))
      } catch (cause) {
        throw missingPackage("A reader's loadData()", '@llamaindex/core', cause)
      }
    },
  }
}
