import { AddonError, isRecord } from '@addons/core/internal'
import type { Chunk, Filter, Filters, Query } from './shapes.js'
import { assertWidth, fromBytes } from './vectors.js'

const TAKE_ONE = ['==', '!=', '>', '<', '>=', '<=', 'contains', 'text_match']
const TAKE_A_LIST = ['in', 'nin', 'any', 'all']
// Some LlamaIndex stores write a filter's key into their SQL as it is.
const FILTER_KEY = /^[\p{L}\p{M}\p{N}_.: -]+$/u

/** The chunks of a request, checked as a whole before a store sees any. */
export function readChunks(index: string, chunks: Chunk<Uint8Array>[]): Chunk<Float32Array>[] {
  const seen = new Set<string>()
  let width: number | undefined
  return chunks.map(({ id, documentId, text, metadata = {}, vector: bytes }, position) => {
    if (!isId(id) || !isId(documentId) || typeof text !== 'string' || !isRecord(metadata)) {
      throw invalid(
        `Chunk ${position} is malformed`,
        'Give it an id, a documentId and a text as strings, and its metadata as an object.',
      )
    }
    const key = JSON.stringify([documentId, id])
    if (seen.has(key)) {
      throw invalid(`"${documentId}" has two chunks with the id "${id}"`, 'Give each its own id.')
    }
    seen.add(key)
    const vector = fromBytes(bytes)
    assertWidth(index, width, vector.length)
    width = vector.length
    return { id, documentId, text, metadata, vector }
  })
}

export function readDocumentIds(ids: unknown[]): string[] {
  if (ids.every(isId)) return ids
  throw invalid("A document's id is not a string", 'Pass the ids that its chunks were added with.')
}

export function readQuery({ vector, k, filters }: Query<Uint8Array>): Query<Float32Array> {
  if (!Number.isSafeInteger(k) || k < 1) {
    throw invalid(`k is ${k}`, 'Ask for a whole number of chunks, 1 or more.')
  }
  return { vector: fromBytes(vector), k, filters: filters && readFilters(filters) }
}

function readFilters({ filters, condition = 'and' }: Filters): Filters | undefined {
  if (!Array.isArray(filters) || !['and', 'or'].includes(condition)) {
    throw invalid(
      'The filters are malformed',
      "Write { filters: [{ key, operator, value }], condition: 'and' or 'or' }.",
    )
  }
  for (const filter of filters) {
    if (isFilter(filter)) continue
    throw invalid(
      `${JSON.stringify(filter)} is not a filter`,
      `A key has letters, digits, spaces and _.:- only. ${TAKE_ONE.join(' ')} take a string or a number, ${TAKE_A_LIST.join(' ')} a list of them, and is_empty nothing.`,
    )
  }
  return filters.length > 0 ? { filters, condition } : undefined
}

function isFilter(filter: Filter): boolean {
  if (typeof filter?.key !== 'string' || !FILTER_KEY.test(filter.key)) return false
  if (filter.operator === 'is_empty') return true
  const { operator, value } = filter
  if (Array.isArray(value)) return TAKE_A_LIST.includes(operator) && value.every(isScalar)
  return TAKE_ONE.includes(operator) && isScalar(value)
}

function isScalar(value: unknown): boolean {
  return typeof value === 'string' || Number.isFinite(value)
}

function isId(value: unknown): value is string {
  return typeof value === 'string' && value !== ''
}

function invalid(message: string, hint: string): AddonError {
  return new AddonError('E_ARGUMENTS_INVALID', message, { hint })
}
