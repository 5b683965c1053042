import { isRecord } from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'
import { usageError } from './outcome.js'
import { readInput } from './terminal/input.js'

const HINT = `Give one JSON object in quotes, such as '{"name": "Ada"}', or "-" to read it from standard input.`

/** The JSON object that an argument holds, or with `-` that standard input does. `noun` is a plural. */
export async function objectIn(
  given: string | undefined,
  noun: string,
  signal: AbortSignal,
): Promise<Record<string, unknown>> {
  if (given === undefined) return {}
  const text = given === '-' ? await readInput(signal) : given
  const file = `The text of the ${noun}`
  const parsed = await parseJson(Buffer.from(text), { file, code: 'E_USAGE', hint: HINT })
  if (isRecord(parsed)) return parsed
  throw usageError(`The ${noun} are JSON, but not an object`, { hint: HINT })
}
