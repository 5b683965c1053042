import type { DependencyOptions } from '@addons/host'
import { installHooks } from '../installing.js'
import type { Session } from '../session.js'
import { conclude, printPackages } from '../upkeep.js'

interface Input extends Pick<DependencyOptions, 'optional' | 'allowScripts'> {
  id?: string
}

/** `addons deps install` */
export async function run({ id, ...options }: Input, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const addons = await host.installDependencies(id, {
    ...options,
    ...installHooks(session),
  })
  await printPackages(addons, session)
  return conclude(addons, session)
}
