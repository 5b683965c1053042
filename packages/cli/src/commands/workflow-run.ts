import { runWorkflow } from '@addons/features/workflows'
import { objectIn } from '../json-argument.js'
import type { Session } from '../session.js'
import { conclude, runOptions } from '../workflows.js'

/** `addons workflow run` */
export async function run(
  { name, inputs, model }: { name: string; inputs?: string; model?: string },
  session: Session,
): Promise<unknown> {
  const given = await objectIn(inputs, 'inputs', session.signal)
  const host = await session.openHost()
  return conclude(await runWorkflow(host, name, given, runOptions(session, model)), session)
}
