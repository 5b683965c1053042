// BM25's usual constants.
const K1 = 1.2
const B = 0.75

/** What one match counts for in a text of this length, which is less in a longer text. */
export function matchWeight(length: number, averageLength: number): number {
  return 1 / (1 - B + (B * length) / averageLength)
}

/** Adds a term's BM25 to the score of each text. `counts` has its weighted matches, by the text's place. */
export function scoreTerm(scores: Float64Array, counts: Map<number, number>, weight = 1): void {
  const rarity = Math.log(1 + (scores.length - counts.size + 0.5) / (counts.size + 0.5))
  counts.forEach((count, place) => {
    scores[place] = (scores[place] as number) + (weight * rarity * count * (K1 + 1)) / (count + K1)
  })
}
