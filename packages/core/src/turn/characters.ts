const HALF_AT_END = /[\ud800-\udbff]$/

/** Shortens a text to at most `limit` characters, never inside one, and says that it did. */
export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text.toWellFormed()
  const kept = text.slice(0, limit).replace(HALF_AT_END, '')
  return `${kept.toWellFormed()}\n[Cut: these are the first ${kept.length} of ${text.length} characters.]`
}

/** Holds back the half of a character that a chunk ends in, until its other half comes. */
export class WholeCharacters {
  #held = ''

  feed(chunk: string): string {
    const text = this.#held + chunk
    this.#held = HALF_AT_END.exec(text)?.[0] ?? ''
    return text.slice(0, text.length - this.#held.length).toWellFormed()
  }
}
