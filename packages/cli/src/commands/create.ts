import { isStaticType } from '@addons/core/internal'
import { type ScaffoldOptions, scaffold, shellWord } from '@addons/create'
import { repairTypes } from '../repair-types.js'
import type { Session } from '../session.js'

/** `addons create` */
export async function run(
  { dir, ...options }: ScaffoldOptions & { dir: string },
  session: Session,
): Promise<unknown> {
  const made = await scaffold(dir, options)
  await repairTypes(made.dir, session)
  const next = nextSteps(made.type, shellWord(dir))
  session.print(`Created the ${made.type} ${made.id} in ${made.dir}

Next:
${next.map((line) => `  addons ${line}`).join('\n')}

Its README.md says what to change.`)
  return made
}

function nextSteps(type: string, folder: string): string[] {
  if (isStaticType(type)) return [`install ${folder} --link`, 'serve']
  if (type === 'skill') return [`install ${folder} --link --enable`, 'call list_skills']
  if (type === 'bundle') return [`install ${folder} --enable`, 'list']
  return [`dev ${folder}`, `test ${folder}`]
}
