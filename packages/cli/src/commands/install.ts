import { isAddonError } from '@addons/core'
import type { InstallOptions, InstallOutcome } from '@addons/host'
import { noteProblem, summarise } from '../addons.js'
import { installHooks } from '../installing.js'
import { usageError, withDetails } from '../outcome.js'
import type { Session } from '../session.js'

interface Input extends InstallOptions {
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
  for (const [at, source] of sources.entries()) {
    const outcome = await host
      .install(source, { ...options, ...installHooks(session) })
      .catch((error) => {
        const rest = sources.length - at - 1
        if (rest > 0) session.note(`Source ${at + 1} failed, so the ${rest} after it went untried.`)
        throw installed.length > 0 && isAddonError(error)
          ? withDetails(error, { installed })
          : error
      })
    if (outcome.members) session.print(`Installed the bundle ${outcome.id}:`)
    for (const addon of outcome.members ?? [outcome]) {
      installed.push(summarise(addon))
      session.print(`${outcome.members ? '  ' : ''}${describe(addon)}`)
      noteProblem(addon, session)
    }
  }
  return installed
}

function describe(addon: InstallOutcome): string {
  const next = addon.enabled ? 'It is enabled.' : `To use it, run: addons enable ${addon.id}`
  return `${whatHappened(addon)}. ${next}`
}

function whatHappened({ id, version, previousVersion = version, origin }: InstallOutcome): string {
  if (origin !== 'installed' && origin !== 'linked') return `${id} is part of the app`
  if (previousVersion !== version) return `Updated ${id} from ${previousVersion} to ${version}`
  return `${origin === 'linked' ? 'Linked' : 'Installed'} ${id} ${version}`
}
