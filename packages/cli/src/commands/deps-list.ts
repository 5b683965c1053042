import { hintOf } from '../fixes.js'
import type { Session } from '../session.js'
import { printPackages } from '../upkeep.js'

/** `addons deps list` */
export async function run({ id }: { id?: string }, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const addons = await host.dependencies(id)
  await printPackages(addons, session)
  for (const { id, error } of addons) {
    if (error) session.print(`${id}: ${error.message}\n  ${hintOf(error)}`.trimEnd())
  }
  return addons
}
