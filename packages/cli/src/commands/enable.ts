import { consentToRun, findAddons, noteDetails, noteProblem, summarise } from '../addons.js'
import { consentToDeno, installHooks } from '../installing.js'
import type { Session } from '../session.js'

/** `addons enable` */
export async function run(
  { ids, trust, isolate }: { ids: string[]; trust?: boolean; isolate?: boolean },
  session: Session,
): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const before = findAddons(host, ids)
  const agreed = new Set<string>()
  try {
    await host.enable(ids, {
      trust,
      isolate,
      ...installHooks(session),
      async consent(request) {
        if (request.action === 'sandbox') return consentToDeno(request.addon.id, session)
        noteDetails(request, session)
        const agrees = await consentToRun(request, session)
        if (agrees) agreed.add(request.addon.id)
        return agrees
      },
    })
  } finally {
    // Those before one that cannot load are enabled all the same.
    for (const [index, { id, enabled }] of findAddons(host, ids).entries()) {
      if (before[index]?.enabled && !agreed.has(id)) session.print(`${id} is already enabled.`)
      else if (enabled) session.print(`Enabled ${id}.`)
    }
  }
  const outcomes = findAddons(host, ids)
  for (const addon of outcomes) noteProblem(addon, session)
  return outcomes.map(summarise)
}
