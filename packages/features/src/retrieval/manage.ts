import { AddonError } from '@addons/core'
import { embedderOf } from './embedder.js'
import { allHeads, describe, requireHead } from './head.js'
import { isWithin, sourceOf } from './sources.js'
import type { AddOptions, IndexInfo, RetrievalHost, WorkOptions } from './types.js'
import { catchUp, dropVectors, storeNamed, widthOf } from './vectors.js'
import { type Writer, writing } from './writer.js'

/** Every index, by name. */
export async function listIndexes(host: RetrievalHost): Promise<IndexInfo[]> {
  const indexes = (await allHeads(host.store)).map(describe)
  return indexes.sort((one, other) => one.name.localeCompare(other.name))
}

/** The files and URLs in an index. */
export function listSources(
  host: RetrievalHost,
  name: string,
  options: WorkOptions = {},
): Promise<string[]> {
  return holding(host, name, options, async (writer) => [...(await writer.held()).keys()].sort())
}

/** Deletes the text and vectors of a file, a URL or all under a folder, and gives their sources. */
export function removeFromIndex(
  host: RetrievalHost,
  name: string,
  source: string,
  options: WorkOptions = {},
): Promise<string[]> {
  return holding(host, name, options, async (writer) => {
    const parent = sourceOf(source)
    const { vectors, store, stale } = writer.head
    const known = [...(await writer.held()).keys(), ...stale]
    const removed = [...new Set(known.filter((held) => isWithin(held, parent)))]
    if (removed.length === 0) {
      throw new AddonError('E_INDEX_UNKNOWN', `The index "${name}" has nothing from ${parent}`, {
        hint: 'Give a source as the list of its sources has it.',
      })
    }
    // Without its store, the text could be deleted only in part.
    if (vectors) storeNamed(host, store)
    await writer.commit([], removed)
    await catchUp(host, writer, undefined, options)
    return removed
  })
}

/** Deletes an index, with its text and vectors, and gives what it was. */
export function deleteIndex(
  host: RetrievalHost,
  name: string,
  options: WorkOptions = {},
): Promise<IndexInfo> {
  return holding(host, name, options, async (writer) => {
    const info = describe(writer.head)
    await dropVectors(host, writer, options.signal)
    await writer.destroy()
    return info
  })
}

/** Embeds an index's stored text again with the present model. With none, it only drops the vectors. */
export function rebuildIndex(
  host: RetrievalHost,
  name: string,
  options: AddOptions = {},
): Promise<IndexInfo> {
  return holding(host, name, options, async (writer) => {
    const { signal, store = writer.head.store } = options
    const embedder = await embedderOf(host, signal)
    // The old vectors go only once the new store and model are known to be there.
    storeNamed(host, store)
    if (embedder) await widthOf(embedder)
    await dropVectors(host, writer, signal)
    await writer.save({ store })
    await catchUp(host, writer, embedder, options)
    return describe(writer.head)
  })
}

function holding<T>(
  { store }: RetrievalHost,
  name: string,
  options: WorkOptions,
  work: (writer: Writer) => Promise<T>,
): Promise<T> {
  return writing(store, name, options, async (writer) => {
    await requireHead(store, name)
    return work(writer)
  })
}
