import type { Session } from '../session.js'
import type { SettingInput } from '../settings.js'

/** `addons config unset` */
export async function run({ id, option }: SettingInput, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  await host.settings.unset(id, option)
  // An option that is no longer declared is gone altogether.
  const setting = (await host.settings.list(id)).find(({ name }) => name === option)
  const value = setting?.value ?? null
  const now = setting ? ` It is now ${JSON.stringify(value)} (${setting.source}).` : ''
  session.print(`Unset ${id} ${option}.${now}`)
  return { value }
}
