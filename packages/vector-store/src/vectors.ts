import { AddonError } from '@addons/core'
import type { Vector } from './shapes.js'

const MOST_DIMENSIONS = 65_536

/** A vector as 32-bit floats, once it is known to hold only numbers. */
export function toFloats(vector: Vector): Float32Array {
  const floats = isNumbers(vector) ? new Float32Array(vector) : vector
  if (floats instanceof Float32Array && floats.length > 0 && floats.length <= MOST_DIMENSIONS) {
    let sum = 0
    for (let at = 0; at < floats.length; at++) sum += floats[at] as number
    if (Number.isFinite(sum)) return floats
  }
  throw new AddonError(
    'E_ARGUMENTS_INVALID',
    `A vector must be a list of 1 to ${MOST_DIMENSIONS} finite numbers`,
    { hint: 'Check what the embedding model returns.' },
  )
}

/** A typed array would take `null`, which is how JSON writes NaN, for 0. */
function isNumbers(vector: Vector): vector is readonly number[] {
  if (!Array.isArray(vector)) return false
  for (let at = 0; at < vector.length; at++) if (typeof vector[at] !== 'number') return false
  return true
}

export function toBytes(vector: Vector): Uint8Array {
  const { buffer, byteOffset, byteLength } = toFloats(vector)
  return new Uint8Array(buffer, byteOffset, byteLength)
}

export function fromBytes(bytes: Uint8Array): Float32Array {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes)
  return toFloats(new Float32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4))
}

/** Refuses a vector of another width than those in an index. An index with no width takes any. */
export function assertWidth(index: string, stored: number | undefined, given: number): void {
  if (stored === undefined || stored === given) return
  throw new AddonError(
    'E_VECTOR_WIDTH',
    `The index "${index}" takes vectors of ${stored} numbers, and this one has ${given}`,
    { hint: 'Use the embedding model that built it, or remove the index and rebuild it.' },
  )
}
