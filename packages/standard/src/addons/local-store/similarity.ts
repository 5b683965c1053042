/** The dot product. It keeps four sums, so that the processor need not finish one addition before the next. */
export function dot(first: Float32Array, second: Float32Array): number {
  const { length } = first
  let a = 0
  let b = 0
  let c = 0
  let d = 0
  let at = 0
  for (; at + 3 < length; at += 4) {
    a += (first[at] as number) * (second[at] as number)
    b += (first[at + 1] as number) * (second[at + 1] as number)
    c += (first[at + 2] as number) * (second[at + 2] as number)
    d += (first[at + 3] as number) * (second[at + 3] as number)
  }
  for (; at < length; at++) a += (first[at] as number) * (second[at] as number)
  return a + b + c + d
}

/** A copy of length 1, between two of which the dot product is the cosine. Zeros stay zeros. */
export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1
  const unit = new Float32Array(vector.length)
  for (let at = 0; at < unit.length; at++) unit[at] = (vector[at] as number) / length
  return unit
}
