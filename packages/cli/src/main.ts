import { AddonError, messageOf } from '@addons/core/internal'
import { DEFINITIONS } from './definitions.js'
import { type Outcome, report } from './outcome.js'
import { parse, wantsJson } from './parse.js'
import { Session } from './session.js'

/** Runs the `addons` command. It takes over the process, and ends it. */
export async function main(argv: string[]): Promise<never> {
  const session = new Session(wantsJson(argv))
  let reported = false
  const conclude = (outcome: Outcome): void => {
    reported = true
    process.exitCode = report(outcome, session)
  }
  process.on('exit', () => reported || conclude({ error: session.signal.reason ?? endedEarly() }))
  // The host claims the faults that it can trace to an add-on. Those that leave no trace, such as a
  // rejection with a string, must not stop the other add-ons either.
  process.on('uncaughtException', (thrown) => {
    session.note(session.stderr.redact(`[addons] error: An uncaught fault: ${messageOf(thrown)}`))
  })

  const work = Promise.race([execute(argv, session), session.abandoned])
  const outcome = await settle(work)
  const closing = await settle(session.close())
  conclude('error' in closing && !('error' in outcome) ? closing : outcome)
  const delivered = await session.flush()
  // Timers and sockets that add-ons left open must not keep a finished command running.
  process.exit(delivered ? process.exitCode : 1)
}

async function execute(argv: string[], session: Session): Promise<unknown> {
  const request = parse(DEFINITIONS, argv)
  if ('answer' in request) {
    session.print(request.text)
    return request.answer
  }
  session.configure(request.globals)
  const { run } = await request.load()
  return run(request.input as never, session)
}

function settle(work: Promise<unknown>): Promise<Outcome> {
  return work.then(
    (value) => ({ value }),
    (error) => ({ error }),
  )
}

function endedEarly(): AddonError {
  return new AddonError('E_UNCAUGHT', 'The process ended before the command was done', {
    hint: 'An add-on may have called process.exit(), or waited for something that cannot happen.',
  })
}
