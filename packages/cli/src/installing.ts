import type { ConsentRequest, InstallOptions, InstallProgress } from '@addons/host'
import { consentToRun, noteDetails } from './addons.js'
import { describeRights } from './rights.js'
import type { Session } from './session.js'
import { progressNotes } from './terminal/progress.js'
import { oneLine } from './terminal/text.js'

/** Fewer files than this are copied before anyone could read about it. */
const MANY_FILES = 200

/** What every command that installs gives the host: its prompts, its progress and Ctrl-C. */
export function installHooks(
  session: Session,
): Pick<InstallOptions, 'consent' | 'onProgress' | 'signal'> {
  const introduced = new Set<string>()
  return {
    signal: session.signal,
    onProgress: session.stderr.isTerminal ? showProgress(session) : undefined,
    consent(request) {
      if (!introduced.has(request.addon.id)) introduce(request, session)
      introduced.add(request.addon.id)
      return ask(request, session)
    },
  }
}

function introduce(request: ConsentRequest, session: Session): void {
  const { addon, source, digest, dependencies } = request
  session.note(`${addon.id} ${addon.version}`)
  session.note(`  source    ${oneLine(source)}`)
  session.note(`  pin       ${digest ?? 'none'}`)
  if (dependencies.length > 0) session.note(`  packages  ${oneLine(dependencies.join(', '))}`)
  noteDetails(request, session)
}

function ask(request: ConsentRequest, session: Session): Promise<boolean> {
  const { action, addon, replaces = '' } = request
  const { id } = addon
  if (action === 'enable') return consentToRun(request, session)
  if (action === 'sandbox') return consentToDeno(id, session)
  if (action === 'dependencies') return session.consent(`Install the npm packages of ${id}?`, id)
  if (action === 'permissions') {
    session.note(`This version of ${id} would have wider rights than you granted.`)
    for (const line of describeRights(request)) session.note(line)
    return session.consent(`Grant ${id} these rights?`, id)
  }
  session.note(
    `${id} was installed from ${oneLine(replaces)}. This one would get its settings and secrets, and run if it is enabled.`,
  )
  return session.consent(`Replace ${id} from another source?`, id)
}

/** Asks whether to fetch the sandbox that this machine lacks. */
export function consentToDeno(id: string, session: Session): Promise<boolean> {
  session.note(`${id} needs a sandbox. On this machine that is Deno, which is fetched once.`)
  return session.consent('Download Deno from npm (about 40 MB)?', id)
}

/** Shows the steps that take time. */
function showProgress(session: Session): (progress: InstallProgress) => void {
  const note = progressNotes(session)
  return ({ step, addon = 'the source', done, total }) => {
    if (step === 'dependencies') note({ message: `Installing the npm packages of ${addon}` })
    else if (step === 'fetch' && done !== undefined)
      note({ done, total, message: `bytes of ${addon}` })
    else if (step === 'stage' && (total ?? 0) >= MANY_FILES)
      note({ done, total, message: `files of ${addon}` })
    else if (step === 'fetch') note({ message: `Fetching ${addon}` })
  }
}
