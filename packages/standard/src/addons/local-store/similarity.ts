/**
 * The dot product, which is nearly all of a search's time. It takes eight numbers a step, in two
 * sums that the processor can work on at once. The query is of doubles, which need no widening.
 */
export function dot(query: Float64Array, row: Float32Array): number {
  const { length } = query
  let front = 0
  let back = 0
  let at = 0
  for (; at + 7 < length; at += 8) {
    front +=
      (query[at] as number) * (row[at] as number) +
      (query[at + 1] as number) * (row[at + 1] as number) +
      (query[at + 2] as number) * (row[at + 2] as number) +
      (query[at + 3] as number) * (row[at + 3] as number)
    back +=
      (query[at + 4] as number) * (row[at + 4] as number) +
      (query[at + 5] as number) * (row[at + 5] as number) +
      (query[at + 6] as number) * (row[at + 6] as number) +
      (query[at + 7] as number) * (row[at + 7] as number)
  }
  for (; at < length; at++) front += (query[at] as number) * (row[at] as number)
  return front + back
}

/** A copy of length 1, between two of which the dot product is the cosine. Zeros stay zeros. */
export function normalize(vector: Float32Array): Float32Array {
  let squares = 0
  for (let at = 0; at < vector.length; at++) squares += (vector[at] as number) ** 2
  const length = Math.sqrt(squares) || 1
  const unit = new Float32Array(vector.length)
  for (let at = 0; at < unit.length; at++) unit[at] = (vector[at] as number) / length
  return unit
}
