import { termsOf } from '@addons/core/internal/search'

/** The row that holds each passage's number of terms. No term is empty. */
export const LENGTHS = ''

/** JSON with one row a line: a term, then pairs of a passage's place and how often it has the term. */
export function postingsOf(passages: string[]): string {
  const lengths: number[] = []
  const rows = new Map([[LENGTHS, lengths]])
  for (const [place, passage] of passages.entries()) {
    const terms = termsOf(passage)
    lengths.push(terms.length)
    for (const term of terms) {
      const row = rows.get(term)
      if (!row) rows.set(term, [place, 1])
      else if (row.at(-2) === place) row[row.length - 1] = (row.at(-1) as number) + 1
      else row.push(place, 1)
    }
  }
  return `[\n${[...rows].map((row) => JSON.stringify(row)).join(',\n')}]`
}

/** The numbers of one term's row, found without parsing the others. */
export function rowOf(postings: Buffer, term: string): number[] {
  const opening = `\n[${JSON.stringify(term)},`
  const found = postings.indexOf(opening)
  if (found < 0) return []
  const start = found + Buffer.byteLength(opening)
  return JSON.parse(postings.toString('utf8', start, postings.indexOf(']', start) + 1))
}
