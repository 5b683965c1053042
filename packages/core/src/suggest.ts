import leven from 'leven'

/** The known word that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined
  let least = Math.max(2, Math.floor(word.length / 3)) + 1
  for (const candidate of known) {
    const edits = leven(word.toLowerCase(), candidate.toLowerCase())
    if (edits < least && edits < candidate.length) {
      best = candidate
      least = edits
    }
  }
  return best
}

const MOST_LISTED = 20

/** A hint for an unknown word: the nearest known one, else the choices. */
export function suggest(word: string, known: Iterable<string>): string {
  const choices = [...known]
  const match = nearest(word, choices)
  if (match !== undefined) return `Did you mean "${match}"?`
  if (choices.length === 0) return 'There are none to choose from.'
  const more = choices.length > MOST_LISTED ? ` and ${choices.length - MOST_LISTED} more` : ''
  return `Choose from: ${choices.slice(0, MOST_LISTED).join(', ')}${more}.`
}
