import { useProfile } from '@addons/host'
import type { Session } from '../session.js'

/** `addons profile use` */
export async function run({ profile }: { profile: string }, session: Session): Promise<unknown> {
  const used = await useProfile(await session.home(), profile)
  session.print(`Using the profile ${used.name}, in ${used.dir}`)
  return used
}
