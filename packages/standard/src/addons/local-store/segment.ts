import type { FileHandle } from 'node:fs/promises'
import type { Chunk, Metadata } from '@addons/vector-store'
import { readAt, segmentFile, withFile } from './files.js'
import {
  decodeHeader,
  type EncodedDocument,
  FLOAT_BYTES,
  HEADER_BYTES,
  type Header,
  type Table,
} from './format.js'

/** What a segment keeps of a chunk, beside its vector. */
export type ChunkRecord = Pick<Chunk, 'id' | 'text' | 'metadata'>

/** A document's rows in a segment. */
export interface StoredDocument {
  id: string
  segment: Segment
  start: number
  end: number
  /** Whether no later segment has replaced or removed it. */
  live: boolean
}

export function readHeader(folder: string, number: number): Promise<Header> {
  const path = segmentFile(folder, number)
  return withFile(path, 'r', async (file) =>
    decodeHeader(await readAt(file, 0, HEADER_BYTES), path),
  )
}

/** One file of an index. Its table is read at once, and the rest when it is first needed. */
export class Segment {
  readonly documents: StoredDocument[] = []
  readonly removed: readonly string[]
  /** The vector of each row, once loaded. */
  vectors: Float32Array[] | undefined
  /** The metadata of each row that was live when it was loaded. */
  metadata: Metadata[] | undefined
  /** Where each row's record starts among the records, and where the last one ends. */
  readonly #offsets = [0]

  private constructor(
    readonly folder: string,
    readonly number: number,
    readonly header: Header,
    table: Table,
  ) {
    this.removed = table.removed
    let offset = 0
    for (const [id, recordBytes] of table.documents) {
      const start = this.rows
      for (const bytes of recordBytes) {
        offset += bytes
        this.#offsets.push(offset)
      }
      this.documents.push({ id, segment: this, start, end: this.rows, live: true })
    }
  }

  static async open(folder: string, number: number, header: Header): Promise<Segment> {
    return withSegment(folder, number, header, 'r', async (file) => {
      const table = JSON.parse(String(await readAt(file, HEADER_BYTES, header.tableBytes)))
      const segment = new Segment(folder, number, header, table)
      if ((await file.stat()).size !== segment.bytes)
        throw new Error('a segment has the wrong size')
      return segment
    })
  }

  get rows(): number {
    return this.#offsets.length - 1
  }

  /** The size of its file. */
  get bytes(): number {
    return this.#recordAt(this.rows)
  }

  /** How much of the file a document's chunks take. */
  bytesOf({ start, end }: StoredDocument): number {
    return this.#vectorAt(end) - this.#vectorAt(start) + this.#recordAt(end) - this.#recordAt(start)
  }

  async loadVectors(): Promise<void> {
    const { buffer } = await this.#read(this.#vectorAt(0), this.#vectorAt(this.rows))
    const { width } = this.header
    this.vectors = Array.from(
      { length: this.rows },
      (_, row) => new Float32Array(buffer, row * width * FLOAT_BYTES, width),
    )
  }

  async loadMetadata(): Promise<void> {
    const records = await this.#read(this.#recordAt(0), this.bytes)
    const metadata = new Array<Metadata>(this.rows)
    for (const { start, end, live } of this.documents) {
      for (let row = start; live && row < end; row++) {
        const json = records.toString('utf8', this.#offsets[row], this.#offsets[row + 1])
        metadata[row] = JSON.parse(json).metadata
      }
    }
    this.metadata = metadata
  }

  /** The records of some rows. That of a row which has been erased meanwhile fails to parse. */
  records(rows: readonly number[]): Promise<ChunkRecord[]> {
    return this.#use('r', (file) =>
      Promise.all(
        rows.map(async (row) => {
          const start = this.#recordAt(row)
          return JSON.parse(String(await readAt(file, start, this.#recordAt(row + 1) - start)))
        }),
      ),
    )
  }

  /** Documents of this segment, ready to be written to another. */
  async copy(documents: readonly StoredDocument[]): Promise<EncodedDocument[]> {
    const [first, last] = [documents[0], documents.at(-1)]
    if (!first || !last) return []
    const section = async (at: (row: number) => number) => {
      const from = at(first.start)
      const bytes = await this.#read(from, at(last.end))
      return ({ start, end }: StoredDocument) => bytes.subarray(at(start) - from, at(end) - from)
    }
    const vectorsOf = await section((row) => this.#vectorAt(row))
    const recordsOf = await section((row) => this.#recordAt(row))
    return documents.map((document) => ({
      id: document.id,
      recordBytes: rowsOf(document).map((row) => this.#recordAt(row + 1) - this.#recordAt(row)),
      vectors: vectorsOf(document),
      records: recordsOf(document),
    }))
  }

  /** Overwrites documents with zeros. The last byte goes last, so it says whether that was done. */
  erase(documents: readonly StoredDocument[]): Promise<void> {
    return this.#use('r+', async (file) => {
      const zero = (from: number, to: number): Promise<unknown> =>
        file.write(Buffer.alloc(to - from), 0, to - from, from)
      for (const { start, end } of documents) {
        if ((await readAt(file, this.#recordAt(end) - 1, 1))[0] === 0) continue
        await zero(this.#vectorAt(start), this.#vectorAt(end))
        await zero(this.#recordAt(start), this.#recordAt(end))
      }
    })
  }

  #vectorAt(row: number): number {
    return HEADER_BYTES + this.header.tableBytes + row * this.header.width * FLOAT_BYTES
  }

  #recordAt(row: number): number {
    return this.#vectorAt(this.rows) + (this.#offsets[row] as number)
  }

  #read(from: number, to: number): Promise<Buffer> {
    return this.#use('r', (file) => readAt(file, from, to - from))
  }

  #use<Result>(flags: string, work: (file: FileHandle) => Promise<Result>): Promise<Result> {
    return withSegment(this.folder, this.number, this.header, flags, work)
  }
}

export function rowsOf({ start, end }: StoredDocument): number[] {
  return Array.from({ length: end - start }, (_, at) => start + at)
}

/** Opens a segment's file, unless its number has passed to another, as after a rebuild. */
function withSegment<Result>(
  folder: string,
  number: number,
  { id }: Header,
  flags: string,
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const path = segmentFile(folder, number)
  return withFile(path, flags, async (file) => {
    const found = decodeHeader(await readAt(file, 0, HEADER_BYTES), path)
    if (found.id !== id) throw new Error(`${path} has been replaced`)
    return work(file)
  })
}
