import { objectIn } from '../json-argument.js'
import type { Session } from '../session.js'
import { withoutLastNewline } from '../terminal/input.js'
import { progressNotes } from '../terminal/progress.js'
import { display } from '../terminal/text.js'

/** `addons call` */
export async function run(
  { name, args }: { name: string; args?: string },
  session: Session,
): Promise<unknown> {
  const { signal } = session
  const parsed = await objectIn(args, 'arguments', signal)
  const host = await session.openHost()
  const onProgress = progressNotes(session)
  const result = (await host.call(name, parsed, { signal, onProgress })) ?? null
  if (result !== null && !session.json) session.print(withoutLastNewline(display(result, 2)))
  return { result }
}
