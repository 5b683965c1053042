import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { findAddons } from '../addons.js'
import { usageError } from '../outcome.js'
import { sourceFolder } from '../server-addon.js'
import type { Session } from '../session.js'
import { run as uninstall } from './uninstall.js'

/** `addons mcp remove` */
export async function run(
  input: { id: string; purge?: boolean },
  session: Session,
): Promise<unknown> {
  const { id } = input
  findAddons(await session.openHost({ start: false }), [id])
  const dir = sourceFolder(await session.home(), id)
  if (!existsSync(dir)) {
    throw usageError(`${id} was not added with "addons mcp add"`, {
      hint: `To remove the whole add-on, run: addons uninstall ${id}`,
    })
  }
  const outcome = await uninstall(input, session)
  await rm(dir, { recursive: true, force: true })
  return outcome
}
