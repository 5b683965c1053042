import { resolve } from 'node:path'
import { restoreHome } from '@addons/host'
import { backupOptions, noteGaps } from '../backups.js'
import type { Session } from '../session.js'

/** `addons restore` */
export async function run({ file }: { file: string }, session: Session): Promise<unknown> {
  const home = resolve(await session.home())
  const backup = await restoreHome(home, file, await backupOptions(session))
  session.print(`Restored the backup of ${backup.created} into ${home}.`)
  noteGaps(backup, session)
  return { home, ...backup }
}
