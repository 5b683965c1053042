import type { Backup, BackupOptions } from '@addons/host'
import type { Session } from './session.js'
import { readHidden } from './terminal/hidden.js'

/** What a backup or a restore takes from the command, the passphrase included. */
export async function backupOptions(session: Session): Promise<BackupOptions> {
  const passphrase = await readHidden('Passphrase of the backup (not shown):', session)
  return { passphrase, keychain: session.keychain, signal: session.signal }
}

/** Names what a backup does not bring back. */
export function noteGaps({ linked, unreadable }: Backup, session: Session): void {
  for (const id of linked) session.note(`${id} is linked, so its folder is not in the backup.`)
  for (const name of unreadable) session.note(`${name} could not be decrypted: set it again.`)
  if (process.env.ADDONS_DATABASE_URL?.trim())
    session.note('What is in the database at ADDONS_DATABASE_URL is not in the backup.')
}
