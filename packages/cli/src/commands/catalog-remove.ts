import type { Session } from '../session.js'

/** `addons catalog remove` */
export async function run({ location }: { location: string }, session: Session): Promise<unknown> {
  const { catalogs } = await session.openHost({ start: false })
  const removed = await catalogs.remove(location)
  session.print(`Removed ${removed.location}.`)
  return removed
}
