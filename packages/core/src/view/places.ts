import { once } from '../once.js'

/** Where in the markup a template's value stands. */
export type Place =
  | { in: 'text' | 'tag' }
  | { in: 'code'; element: string }
  | { in: 'attribute'; name: string; quote: string; before: string }

const CODE = ['script', 'style']
const known = new WeakMap<readonly string[], Place[]>()

/** The place of each gap between the strings of a template. */
export function placesIn(strings: readonly string[]): Place[] {
  // Each earlier value is stood in for by a character that means nothing to HTML.
  const before = (index: number): string => strings.slice(0, index + 1).join('\0')
  return once(known, strings, () => strings.slice(1).map((_, index) => placeAfter(before(index))))
}

function placeAfter(markup: string): Place {
  const opening = /<!--[\s\S]*?(?:-->|$)|<\/?([a-z\0][^\s/>]*|$)/gi
  const attribute = /[\s/]*(?:(>)|([^\s/>][^\s/>=]*)(?:\s*=\s*(?:(["'])(.*?)(\3|$)|([^\s>]*)))?)/sy
  for (let tag = opening.exec(markup); tag; tag = opening.exec(markup)) {
    if (tag[1] === undefined) continue
    attribute.lastIndex = opening.lastIndex
    for (let closed = false; !closed; ) {
      const match = attribute.exec(markup)
      if (!match) return { in: 'tag' }
      const [, end, name = '', quote = '', quoted, endQuote, bare] = match
      const before = quoted ?? bare
      if (attribute.lastIndex === markup.length && before !== undefined && !endQuote)
        return { in: 'attribute', name: name.toLowerCase(), quote, before }
      closed = end !== undefined
    }
    opening.lastIndex = attribute.lastIndex
    const element = tag[1].toLowerCase()
    if (tag[0].startsWith('</') || !CODE.includes(element)) continue
    const length = markup.slice(opening.lastIndex).search(new RegExp(`</${element}`, 'i'))
    if (length < 0) return { in: 'code', element }
    opening.lastIndex += length
  }
  return { in: 'text' }
}
