import { refuseNewer } from '@addons/core/internal'

const MAGIC = 'ADDONVEC'
const FORMAT = 1

export const HEADER_BYTES = 64
export const FLOAT_BYTES = 4

/** Names a segment. The id tells it from another that had the same number. */
export interface SegmentName {
  number: number
  id: string
}

export interface Header {
  id: string
  /** The segment that this one adds to, unless it is the first. */
  parent: SegmentName | undefined
  width: number
  tableBytes: number
}

/** What a segment changes: the documents it removes, and those it holds, with their records' sizes. */
export interface Table {
  removed: string[]
  documents: [id: string, recordBytes: number[]][]
}

/** A document as bytes: the vectors of its chunks, and their records, which are JSON. */
export interface EncodedDocument {
  id: string
  recordBytes: number[]
  vectors: Uint8Array
  records: Uint8Array
}

/** The parts of a segment's file, in order. */
export function encodeSegment(
  { id, parent, width }: Omit<Header, 'tableBytes'>,
  documents: readonly EncodedDocument[],
  removed: string[],
): Uint8Array[] {
  const table: Table = { removed, documents: documents.map((it) => [it.id, it.recordBytes]) }
  const tableJson = Buffer.from(JSON.stringify(table))
  const header = Buffer.alloc(HEADER_BYTES)
  header.write(MAGIC)
  header.writeUInt32LE(FORMAT, 8)
  header.writeUInt32LE(width, 12)
  header.writeUInt32LE(tableJson.length, 16)
  header.writeUInt32LE(parent?.number ?? 0, 20)
  header.write(parent?.id ?? '', 32, 'hex')
  header.write(id, 48, 'hex')
  const vectors = documents.map((document) => document.vectors)
  return [header, tableJson, ...vectors, ...documents.map(({ records }) => records)]
}

export function decodeHeader(header: Buffer, file: string): Header {
  if (header.toString('latin1', 0, 8) !== MAGIC) throw new Error(`${file} is not a segment`)
  refuseNewer(file, header.readUInt32LE(8), FORMAT)
  const number = header.readUInt32LE(20)
  return {
    id: header.toString('hex', 48, 64),
    parent: number > 0 ? { number, id: header.toString('hex', 32, 48) } : undefined,
    width: header.readUInt32LE(12),
    tableBytes: header.readUInt32LE(16),
  }
}
