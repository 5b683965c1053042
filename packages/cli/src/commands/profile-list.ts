import { listProfiles } from '@addons/host'
import type { Session } from '../session.js'

/** `addons profile list` */
export async function run(_: unknown, session: Session): Promise<unknown> {
  const profiles = await listProfiles(await session.home())
  await session.table(profiles, [
    { title: 'PROFILE', text: ({ name }) => name },
    { title: 'IN USE', text: ({ active }) => (active ? 'yes' : '') },
    { title: 'FOLDER', text: ({ dir }) => dir },
  ])
  return profiles
}
