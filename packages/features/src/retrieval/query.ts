import { AddonError } from '@addons/core'
import { embedderOf } from './embedder.js'
import { requireHead } from './head.js'
import { searchKeywords } from './keywords.js'
import { Segments } from './segments.js'
import type { Passage, QueryOptions, RetrievalHost } from './types.js'
import { assertSameModel, catchUp, isBehind, searchVectors } from './vectors.js'
import { writing } from './writer.js'

const MOST_PASSAGES = 10_000

/** An embedding model reads only so much. */
const LONGEST_EMBEDDED = 2000

/** The passages that best match a text: by vectors once `embedding_model` is set, else by keywords. */
export async function queryIndex(
  host: RetrievalHost,
  name: string,
  text: string,
  { k = 5, ...options }: QueryOptions = {},
): Promise<Passage[]> {
  if (!Number.isInteger(k) || k < 1 || k > MOST_PASSAGES) {
    throw new AddonError('E_USAGE', `k must be a whole number from 1 to ${MOST_PASSAGES}`, {
      hint: 'It is the most passages to give.',
    })
  }
  if (text.trim() === '') {
    throw new AddonError('E_USAGE', 'The query is empty', { hint: 'Give the words to look for.' })
  }
  const embedder = await embedderOf(host, options.signal)
  if (!embedder) return byKeywords(host, name, text, k)

  let head = await requireHead(host.store, name)
  const start = text
    .trim()
    .slice(0, LONGEST_EMBEDDED)
    .replace(/[\ud800-\udbff]$/, '')
  const [vector = []] = await embedder.embed([start])
  assertSameModel(head, embedder.model, vector.length)
  if (isBehind(head)) {
    head = await writing(host.store, name, options, async (writer) => {
      assertSameModel(await requireHead(host.store, name), embedder.model, vector.length)
      await catchUp(host, writer, embedder, options)
      return writer.head
    })
  }
  return searchVectors(host, head, vector, k, options.signal)
}

/** It takes no lease, and starts again if a writer replaces a segment under it. */
async function byKeywords(
  { store }: RetrievalHost,
  name: string,
  text: string,
  k: number,
): Promise<Passage[]> {
  for (let head = await requireHead(store, name); ; ) {
    try {
      return await searchKeywords(new Segments(store, name), head, text, k)
    } catch (error) {
      const newer = await requireHead(store, name)
      if (JSON.stringify(newer.segments) === JSON.stringify(head.segments)) throw error
      head = newer
    }
  }
}
