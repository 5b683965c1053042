import { scaffold } from '@addons/create'
import type { Session } from '../session.js'

/** `addons create` */
export async function run(
  { dir, type }: { dir: string; type?: string },
  session: Session,
): Promise<unknown> {
  const made = await scaffold(dir, { type })
  const folder = /^[\w./\\:][\w./\\:-]*$/.test(dir) ? dir : `"${dir}"`
  session.print(`Created the ${made.type} ${made.id} in ${made.dir}

Next:
  addons test ${folder}
  addons install ${folder} --link --enable

Its README.md says what to change.`)
  return made
}
