/** Shortens a text to at most `limit` characters, never inside one, and says that it did. */
export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text.toWellFormed()
  const head = text.slice(0, limit)
  const kept = endsInsideCharacter(head) ? head.slice(0, -1) : head
  return `${kept.toWellFormed()}\n[Cut: these are the first ${kept.length} of ${text.length} characters.]`
}

/** Holds back the half of a character that a chunk ends in, until its other half comes. */
export class WholeCharacters {
  #held = ''

  feed(chunk: string): string {
    const text = this.#held + chunk
    this.#held = endsInsideCharacter(text) ? text.slice(-1) : ''
    return text.slice(0, text.length - this.#held.length).toWellFormed()
  }
}

function endsInsideCharacter(text: string): boolean {
  const last = text.charCodeAt(text.length - 1)
  return last >= 0xd800 && last <= 0xdbff
}
