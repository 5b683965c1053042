/** Cuts text into parts of at most `limit` UTF-16 units, between characters. 0 is no limit. */
export function splitMessage(text: string, limit: number): string[] {
  const parts: string[] = []
  let start = 0
  while (limit > 0 && text.length - start > limit) {
    // Two more units show whether the character at the limit goes on.
    const length = firstPartLength(text.slice(start, start + limit + 2), limit)
    parts.push(text.slice(start, start + length))
    start += length
  }
  // Services refuse a blank message.
  return [...parts, text.slice(start)].filter((part) => part.trim() !== '')
}

function firstPartLength(text: string, limit: number): number {
  const characters = new Intl.Segmenter().segment(text)
  const startOfCharacterAt = (index: number): number => characters.containing(index)?.index ?? index
  for (const gap of ['\n', ' ']) {
    const end = text.lastIndexOf(gap, limit - 1) + 1
    if (end > limit / 2 && startOfCharacterAt(end) === end) return end
  }
  const whole = startOfCharacterAt(limit)
  if (whole > 0) return whole
  // One character is longer than a message, so it is cut between code points.
  return text.slice(0, limit).isWellFormed() ? limit : limit - 1 || 2
}
