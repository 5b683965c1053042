import { AddonError } from '@addons/core'
import type { CatalogProblem, CatalogResults } from '@addons/host'
import { hintOf } from './fixes.js'
import type { Session } from './session.js'
import { oneLine } from './terminal/text.js'

const MOST_NOTED = 20

/** What to say where there is no catalog. */
export const NO_CATALOG = 'There is no catalog. To add one, run: addons catalog add <file or URL>'

/** Tells of the problems met in `read` catalogs. If none of those could be read, it throws. */
export function reportProblems({ problems }: CatalogResults, read: number, session: Session): void {
  const errors = problems.filter(({ severity }) => severity === 'error')
  const warnings = problems.filter(({ severity }) => severity === 'warning')
  const fatal = errors.length === read ? errors.pop() : undefined
  const note = (problem: CatalogProblem): void =>
    session.note(oneLine(`warning ${problem.code}: ${problem.message}. ${hintOf(problem)}`))
  errors.forEach(note)
  warnings.slice(0, MOST_NOTED).forEach(note)
  if (warnings.length > MOST_NOTED) session.note(`… and ${warnings.length - MOST_NOTED} more.`)
  if (fatal) throw new AddonError(fatal.code, fatal.message, fatal)
}
