import { createRequire } from 'node:module'

type Dot = (first: Float32Array, second: Float32Array) => number

let fastest: Dot | undefined

/** The dot product, on SIMD instructions where the optional native package is installed. */
export function dotProduct(): Dot {
  try {
    fastest ??= createRequire(import.meta.url)('simsimd').dot as Dot
  } catch {
    fastest = plainDot
  }
  return fastest
}

/** A copy of length 1, between two of which the dot product is the cosine. Zeros stay zeros. */
export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(plainDot(vector, vector)) || 1
  const unit = new Float32Array(vector.length)
  for (let at = 0; at < unit.length; at++) unit[at] = (vector[at] as number) / length
  return unit
}

function plainDot(first: Float32Array, second: Float32Array): number {
  let sum = 0
  for (let at = 0; at < first.length; at++) sum += (first[at] as number) * (second[at] as number)
  return sum
}
