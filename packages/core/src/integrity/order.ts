/** Orders text as its UTF-8 bytes do, which `<` does not once there are surrogate pairs. */
export function byCodePoint(a: string, b: string): number {
  let index = 0
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1)
}

/** A copy sorted `byCodePoint`. Without surrogates the built-in order is the same, and faster. */
export function inCodePointOrder(texts: readonly string[]): string[] {
  return texts.toSorted(/[\uD800-\uDFFF]/.test(texts.join('')) ? byCodePoint : undefined)
}
