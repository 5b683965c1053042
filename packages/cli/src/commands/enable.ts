import { AddonError, isStaticType } from '@addons/core'
import { consentToRun, findAddons, noteProblem, summarise } from '../addons.js'
import type { Session } from '../session.js'

/** `addons enable` */
export async function run(
  { ids, trust }: { ids: string[]; trust?: boolean },
  session: Session,
): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const addons = findAddons(host, ids)
  // One whose files are at fault cannot be enabled, so there is nothing to ask.
  const fault = addons.find(({ enabled, error }) => !enabled && error)?.error
  if (fault) throw new AddonError(fault.code, fault.message, fault)
  // All the questions come first, so that a no changes nothing.
  for (const addon of addons) {
    if (addon.enabled || isStaticType(addon.type) || (await consentToRun(addon, session))) continue
    throw new AddonError('E_DECLINED', `Enabling ${addon.id} was declined`, {
      hint: 'Nothing was changed.',
      addon: addon.id,
    })
  }
  for (const { id, enabled } of addons) {
    session.signal.throwIfAborted()
    await host.enable(id, { trust })
    session.print(enabled ? `${id} is already enabled.` : `Enabled ${id}.`)
  }
  const outcomes = findAddons(host, ids)
  for (const addon of outcomes) noteProblem(addon, session)
  return outcomes.map(summarise)
}
