import { isRecord } from '@addons/core'
import { parseJson } from '@addons/core/json'
import { runWorkflow } from '@addons/features/workflows'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'
import { readInput } from '../terminal/input.js'
import { conclude, runOptions } from '../workflows.js'

const HINT = `Give one JSON object in quotes, such as '{"topic": "tides"}', or "-" to read it from standard input.`

/** `addons workflow run` */
export async function run(
  { name, inputs = '{}', model }: { name: string; inputs?: string; model?: string },
  session: Session,
): Promise<unknown> {
  const text = inputs === '-' ? await readInput(session.signal) : inputs
  const source = { file: 'The text of the inputs', code: 'E_USAGE', hint: HINT } as const
  const given = await parseJson(Buffer.from(text), source)
  if (!isRecord(given)) throw usageError('The inputs are JSON, but not an object', { hint: HINT })
  const host = await session.openHost()
  return conclude(await runWorkflow(host, name, given, runOptions(session, model)), session)
}
