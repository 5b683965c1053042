import { isRecord } from '@addons/core'
import { parseJson } from '@addons/core/json'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'
import { readInput, withoutLastNewline } from '../terminal/input.js'
import { progressNotes } from '../terminal/progress.js'
import { display } from '../terminal/text.js'

const HINT = `Give one JSON object in quotes, such as '{"name": "Ada"}', or "-" to read it from standard input.`

/** `addons call` */
export async function run(
  { name, args }: { name: string; args?: string },
  session: Session,
): Promise<unknown> {
  const { signal } = session
  const parsed =
    args === undefined ? {} : await parse(args === '-' ? await readInput(signal) : args)
  const host = await session.openHost()
  const onProgress = progressNotes(session)
  const result = (await host.call(name, parsed, { signal, onProgress })) ?? null
  if (result !== null && !session.json) session.print(withoutLastNewline(display(result, 2)))
  return { result }
}

async function parse(text: string): Promise<Record<string, unknown>> {
  const file = 'The text of the arguments'
  const parsed = await parseJson(Buffer.from(text), { file, code: 'E_USAGE', hint: HINT })
  if (isRecord(parsed)) return parsed
  throw usageError('The arguments are JSON, but not an object', { hint: HINT })
}
