/** Where a text may be cut, best first: after a paragraph, a sentence or a word. */
const BREAKS = [/^.+\n\n/s, /^.+(?:[.!?…]\s|[。！？])/s, /^.+\s/s]

/** Text in parts of at most `limit` UTF-16 units. No character is lost or cut in two. */
export function splitText(text: string, limit: number): string[] {
  const parts: string[] = []
  let start = 0
  while (text.length - start > limit) {
    const window = text.slice(start, start + limit).replace(/[\uD800-\uDBFF]$/, '')
    const cuts = BREAKS.map((pattern) => pattern.exec(window)?.[0] ?? '')
    const part = cuts.find(({ length }) => length > limit / 2) ?? window
    parts.push(part)
    start += part.length
  }
  return [...parts, text.slice(start)].filter((part) => part.trim())
}
