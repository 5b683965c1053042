import { consentToRun, findAddons, noteProblem, summarise } from '../addons.js'
import type { Session } from '../session.js'

/** `addons enable` */
export async function run(
  { ids, trust }: { ids: string[]; trust?: boolean },
  session: Session,
): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const before = findAddons(host, ids)
  try {
    await host.enable(ids, {
      trust,
      signal: session.signal,
      consent: ({ addon }) => consentToRun(addon, session),
    })
  } finally {
    // Those before one that cannot load are enabled all the same.
    for (const [index, { id, enabled }] of findAddons(host, ids).entries()) {
      if (before[index]?.enabled) session.print(`${id} is already enabled.`)
      else if (enabled) session.print(`Enabled ${id}.`)
    }
  }
  const outcomes = findAddons(host, ids)
  for (const addon of outcomes) noteProblem(addon, session)
  return outcomes.map(summarise)
}
