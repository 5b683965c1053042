import { findAddons, summarise } from '../addons.js'
import type { Session } from '../session.js'

/** `addons disable` */
export async function run({ ids }: { ids: string[] }, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const before = findAddons(host, ids)
  await host.disable(ids)
  for (const { id, enabled } of before)
    session.print(enabled ? `Disabled ${id}.` : `${id} is already disabled.`)
  return findAddons(host, ids).map(summarise)
}
