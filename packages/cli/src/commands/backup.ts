import { resolve } from 'node:path'
import { backupHome } from '@addons/host'
import { backupOptions, noteGaps } from '../backups.js'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'
import { readHidden } from '../terminal/hidden.js'

/** `addons backup` */
export async function run({ output }: { output?: string }, session: Session): Promise<unknown> {
  const file = resolve(output ?? `addons-${new Date().toISOString().slice(0, 10)}.backup`)
  const options = await backupOptions(session)
  if (process.stdin.isTTY && (await readHidden('Once more:', session)) !== options.passphrase)
    throw usageError('The two passphrases differ', { hint: 'Try again. Nothing was written.' })
  const backup = await backupHome(await session.home(), file, options)
  session.print(file)
  noteGaps(backup, session)
  return { file, ...backup }
}
