import { plain } from '@addons/core/internal'
import { imagesOf } from '@addons/core/internal/turn'
import type { Host, TurnPart } from '@addons/host'
import type { TurnItem } from './types.js'

const MOST_CHARACTERS = 100_000
const LONGEST_WORD = 4096

/** All of a value as text, with secrets masked. */
export function masked(host: Host, value: unknown): string {
  if (typeof value === 'string') return host.redact(value)
  const withoutBytes = (_key: string, item: unknown): unknown =>
    item instanceof Uint8Array ? `[${item.length} bytes]` : item
  return host.redact(JSON.stringify(plain(value), withoutBytes, 2) ?? '')
}

/** As much of it as a page can show. It is cut after masking, so no part of a secret is left. */
export function excerpt(host: Host, value: unknown): string {
  const text = masked(host, value)
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS).toWellFormed()}…` : text
}

/** A turn's parts, as a page may see them. */
export async function* shownParts(
  host: Host,
  parts: AsyncIterable<TurnPart>,
): AsyncGenerator<TurnItem> {
  // A secret can be split between two parts, so a word is held until it is whole.
  let held = ''
  let type: 'text' | 'reasoning' = 'text'
  function* release(length = held.length): Generator<TurnItem> {
    const text = host.redact(held.slice(0, length))
    held = held.slice(length)
    if (text) yield { type, text }
  }
  try {
    for await (const part of parts) {
      if (part.type !== type) yield* release()
      if (part.type === 'text' || part.type === 'reasoning') {
        type = part.type
        held += part.text
        yield* release(startOfLastWord(held))
      } else yield shownPart(host, part)
    }
  } catch (error) {
    yield* release()
    throw error
  }
}

function startOfLastWord(text: string): number {
  let start = text.length
  while (/[!-~]/.test(text.charAt(start - 1))) start--
  return text.length - start > LONGEST_WORD ? text.length : start
}

function shownPart(host: Host, part: Exclude<TurnPart, { type: 'text' | 'reasoning' }>): TurnItem {
  switch (part.type) {
    case 'notice':
      return part
    case 'tool-call':
      return { type: 'call', id: part.id, name: part.name, args: masked(host, part.args) }
    case 'progress': {
      const { id, done, total, message } = part
      const progress = { done, total, message: message && excerpt(host, message) }
      return { type: 'update', id, change: { progress } }
    }
    case 'tool-result': {
      const { id, error, result, html } = part
      const text = excerpt(host, error ? error.message : result)
      const images = imagesOf(result).images.map(
        ({ mimeType, data }) => `data:${mimeType};base64,${Buffer.from(data).toString('base64')}`,
      )
      const outcome = {
        text,
        failed: error !== undefined,
        fixes: error?.fixes?.filter(({ action }) => action === 'grant'),
        html: html && host.redact(html),
        ...(images.length > 0 && { images }),
      }
      return { type: 'update', id, change: { outcome } }
    }
    case 'finish':
      return { type: 'finish', reason: part.reason, text: host.redact(part.text) }
  }
}
