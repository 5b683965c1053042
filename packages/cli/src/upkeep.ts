import { AddonError, type ErrorData } from '@addons/core'
import type { DependencyInfo } from '@addons/host'
import { printError, withDetails } from './outcome.js'
import type { Session } from './session.js'

/** Gives the outcomes, or if any has failed, fails the command and keeps them as `addons`. */
export function conclude<Outcome extends { id: string; error?: ErrorData }>(
  outcomes: Outcome[],
  session: Session,
): Outcome[] {
  const errors = outcomes.flatMap(({ id, error }) => {
    if (!error) return []
    const message = error.message.startsWith(id) ? error.message : `${id}: ${error.message}`
    return [new AddonError(error.code, message, { ...error, addon: id })]
  })
  const last = errors.pop()
  if (!last) return outcomes
  for (const error of session.json ? [] : errors) printError(error, session)
  throw withDetails(last, { addons: outcomes })
}

/** Shows each add-on's packages, and the command for what is left to do. */
export async function printPackages(addons: DependencyInfo[], session: Session): Promise<void> {
  const rows = addons.flatMap(({ id, packages }) => packages.map((each) => ({ id, ...each })))
  if (rows.length > 0) {
    await session.table(rows, [
      { title: 'ADD-ON', text: ({ id }) => id },
      { title: 'PACKAGE', text: ({ name }) => name },
      {
        title: 'WANTED',
        text: ({ range, optional }) => (optional ? `${range} (optional)` : range),
      },
      {
        title: 'INSTALLED',
        text: ({ installed }) => installed ?? 'no',
        style: ({ installed, optional }) => (installed || optional ? undefined : 'red'),
      },
    ])
  } else if (addons.every(({ error }) => !error)) {
    session.print('No npm package is needed.')
  }
  for (const advice of addons.flatMap(adviceFor)) session.print(advice)
}

function adviceFor({ id, status, packages, skippedScripts }: DependencyInfo): string[] {
  const command = `addons deps install ${id}`
  if (status === 'unmanaged') return []
  if (status === 'missing') return [`${id} lacks packages for this Node. Run: ${command}`]
  return [
    status !== 'installed' &&
      packages.some(({ installed }) => !installed) &&
      `To add the optional packages of ${id}, run: ${command} --optional`,
    skippedScripts.length > 0 &&
      `The install scripts of ${skippedScripts.join(', ')} were not run. If ${id} needs them, run: ${command} --allow-scripts`,
  ].filter((advice) => advice !== false)
}
