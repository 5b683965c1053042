import { isStaticType } from '@addons/core'
import { type ScaffoldOptions, scaffold, shellWord } from '@addons/create'
import { repairTypes } from '../dev/types.js'
import type { Session } from '../session.js'

/** `addons create` */
export async function run(
  { dir, ...options }: ScaffoldOptions & { dir: string },
  session: Session,
): Promise<unknown> {
  const made = await scaffold(dir, options)
  await repairTypes(made.dir, session)
  const folder = shellWord(dir)
  const next = isStaticType(made.type)
    ? [`install ${folder} --link`, 'serve']
    : [`dev ${folder}`, `test ${folder}`]
  session.print(`Created the ${made.type} ${made.id} in ${made.dir}

Next:
${next.map((line) => `  addons ${line}`).join('\n')}

Its README.md says what to change.`)
  return made
}
