import { AddonError } from '@addons/core'
import { watchFolder } from '@addons/features/watch'
import { withDetails } from '../outcome.js'
import { interrupted } from '../serving.js'
import type { Session } from '../session.js'
import { count } from '../terminal/text.js'
import { Actions } from './actions.js'
import { complete } from './complete.js'
import { type Failure, showFailure } from './failure.js'
import { pipedLines, typedLines } from './lines.js'
import { Link } from './link.js'
import { openWorkshop } from './workshop.js'

interface Input {
  dir?: string
  model?: string
  trace: boolean
  trust?: boolean
}

/** `addons dev` */
export async function run(
  { dir = '.', model, trace, trust }: Input,
  session: Session,
): Promise<unknown> {
  const { signal } = session
  const workshop = await openWorkshop(dir, trace, session)
  const link = new Link(workshop, trust, session)
  const actions = new Actions(workshop, link, model, session)
  const results: ({ result: unknown } | { error: Failure })[] = []
  const watcher = await watchFolder(workshop.dir, {
    onSave: (files) => link.load(files),
    onError: (error) => showFailure(error, workshop.dir, session),
  })
  try {
    await link.start()
    const help = session.interactive ? ' Type help, or press Tab. Ctrl-D leaves.' : ''
    session.note(`Watching ${workshop.dir}.${help}`)
    if (!workshop.mayRunCode)
      session.note('To see it in the console, install it with --link and run: addons serve')
    const lines = session.interactive
      ? typedLines(session, workshop.host, (line) => complete(line, workshop.host, link.id))
      : pipedLines(signal)
    let silent = true
    for await (const line of lines) {
      silent = false
      if (/^\/?(exit|quit)$/.test(line) || signal.aborted) break
      try {
        const result = await session.interrupts.part(() => actions.run(line))
        results.push({ result: result ?? null })
      } catch (error) {
        results.push({ error: showFailure(error, workshop.dir, session) })
      }
    }
    // A task runner or an editor gives no input at all, and still wants the reloads.
    if (silent && !session.interactive) await interrupted(session)
  } finally {
    await watcher.close()
  }

  const summary = { id: link.id ?? null, home: workshop.home, loads: link.loads, results }
  const failed = results.filter((outcome) => 'error' in outcome).length
  if (session.interactive || signal.aborted || failed === 0) return summary
  const message = `${failed} of ${count(results.length, 'line')} failed`
  const hint = 'Each failure is shown with its cause.'
  throw withDetails(new AddonError('E_COMMAND_FAILED', message, { hint }), summary)
}
