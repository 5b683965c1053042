import { AddonError } from './errors.js'

const MOST_LEVELS = 200

/**
 * Copies a value as the plain data that may cross between an add-on and its host: what JSON would
 * keep, and bytes. Maps, sets, errors and big integers, which JSON loses, become their nearest match.
 */
export function plain<T>(value: T): T {
  return copy(value, []) as T
}

function copy(value: unknown, parents: object[]): unknown {
  if (typeof value === 'bigint') return value.toString()
  if (typeof value === 'function' || typeof value === 'symbol') return undefined
  if (typeof value !== 'object' || value === null) return value
  if (value instanceof Uint8Array) return new Uint8Array(value)
  if (parents.includes(value)) throw notPlain('it is circular')
  if (parents.length >= MOST_LEVELS) throw notPlain(`it is nested more than ${MOST_LEVELS} deep`)
  parents.push(value)
  const result = copyObject(value, parents)
  parents.pop()
  return result
}

function copyObject(value: object, parents: object[]): unknown {
  if (Array.isArray(value)) return value.map((item) => copy(item, parents))
  if ('toJSON' in value && typeof value.toJSON === 'function') return copy(value.toJSON(), parents)
  if (value instanceof Set) return copy([...value], parents)
  if (value instanceof Map) return copy(Object.fromEntries(value), parents)
  if (value instanceof Error) return { name: value.name, message: value.message }
  // Spreading keeps a key named __proto__ as data, so the assignments below cannot set a prototype.
  const result: Record<string, unknown> = { ...value }
  for (const key of Object.keys(result)) {
    const item = copy(result[key], parents)
    if (item === undefined) delete result[key]
    else result[key] = item
  }
  return result
}

function notPlain(why: string): AddonError {
  return new AddonError('E_NOT_PLAIN_DATA', `The value cannot be passed on as data: ${why}`, {
    hint: 'Use only strings, numbers, booleans, null, arrays and plain objects.',
  })
}
