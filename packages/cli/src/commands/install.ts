import { isAddonError } from '@addons/core'
import type { InstallOptions, InstallOutcome } from '@addons/host'
import { consentToRun, noteProblem, summarise } from '../addons.js'
import { usageError, withDetails } from '../outcome.js'
import type { Session } from '../session.js'

interface Input extends Pick<InstallOptions, 'enable' | 'link' | 'force' | 'sha256' | 'trust'> {
  sources: string[]
}

/** `addons install` */
export async function run({ sources, ...options }: Input, session: Session): Promise<unknown> {
  if (options.sha256 !== undefined && sources.length > 1) {
    throw usageError('--sha256 pins one add-on, and several were given', {
      hint: 'Install them one at a time.',
    })
  }
  const host = await session.openHost({ start: false })
  const installed: object[] = []
  for (const source of sources) {
    const outcome = await host
      .install(source, {
        ...options,
        signal: session.signal,
        consent: ({ addon }) => consentToRun(addon, session),
      })
      .catch((error) => {
        throw installed.length > 0 && isAddonError(error)
          ? withDetails(error, { installed })
          : error
      })
    installed.push(summarise(outcome))
    session.print(describe(outcome))
    noteProblem(outcome, session)
  }
  return installed
}

function describe({ id, version, previousVersion, origin, enabled }: InstallOutcome): string {
  const done =
    previousVersion === undefined || previousVersion === version
      ? `${origin === 'linked' ? 'Linked' : 'Installed'} ${id} ${version}`
      : `Updated ${id} from ${previousVersion} to ${version}`
  return enabled ? `${done}. It is enabled.` : `${done}. To use it, run: addons enable ${id}`
}
