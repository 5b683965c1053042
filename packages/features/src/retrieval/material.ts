import { checkDocuments, type Material, quoteMaterial } from '@addons/core/internal/turn'
import { LOADER_POINT, loadAttachment } from '@addons/loader/load'
import { queryIndex } from './query.js'
import { sourceOf } from './sources.js'
import type { QueryOptions, RetrievalHost } from './types.js'

/** What a message is given to answer from. */
export interface MaterialOptions extends QueryOptions {
  /** An index, which is queried with the message. */
  index?: string
  /** Files and URLs, which are given whole. */
  attach?: readonly string[]
}

/** A message for `host.chat` or an agent, and where its material came from. */
export interface Grounded {
  /** The quoted material, then the user's words. */
  message: string
  /** The paths and URLs that are quoted. */
  sources: string[]
}

/** Puts attachments, and an index's best passages, before a message as quoted material. */
export async function withMaterial(
  host: RetrievalHost,
  message: string,
  { index, attach = [], ...options }: MaterialOptions,
): Promise<Grounded> {
  if (index === undefined && attach.length === 0) return { message, sources: [] }
  const material = [
    ...(await readAttachments(host, attach, options.signal)),
    ...(index === undefined ? [] : await queryIndex(host, index, message, options)),
  ]
  return {
    message: quoteMaterial(message, material),
    sources: [...new Set(material.map(({ source }) => source))],
  }
}

async function readAttachments(
  host: RetrievalHost,
  locations: readonly string[],
  signal?: AbortSignal,
): Promise<Material[]> {
  const loaders = host.contributions(LOADER_POINT)
  const material: Material[] = []
  for (const [source, location] of new Map(locations.map((given) => [sourceOf(given), given]))) {
    material.push({ source, text: await loadAttachment(loaders, location, signal) })
    checkDocuments(material)
  }
  return material
}
