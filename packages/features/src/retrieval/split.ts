/** Short enough for the 512 tokens that small embedding models read, in most alphabets. */
const LONGEST = 1000
const OVERLAP = 120

/** Where a passage may end, best first. */
const BREAKS = [/\n\s*\n/g, /\n/g, /[.!?]\s|[。！？]/g, /\s/g]

/** Cuts a text into passages that end at natural breaks, and overlap a little. */
export function split(whole: string): string[] {
  const text = whole.trim()
  const passages: string[] = []
  let start = 0
  while (text.length - start > LONGEST) {
    const end = endAfter(text, start)
    passages.push(text.slice(start, end))
    const space = text.slice(end - OVERLAP, end).search(/\s/)
    start = betweenCharacters(text, end - OVERLAP + Math.max(space, 0))
  }
  passages.push(text.slice(start))
  return passages.map((passage) => passage.trim()).filter(Boolean)
}

function endAfter(text: string, start: number): number {
  const earliest = start + LONGEST / 2
  const window = text.slice(earliest, start + LONGEST)
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1)
    if (last) return earliest + last.index + last[0].length
  }
  return betweenCharacters(text, start + LONGEST)
}

function betweenCharacters(text: string, place: number): number {
  return /[\udc00-\udfff]/.test(text.charAt(place)) ? place - 1 : place
}
