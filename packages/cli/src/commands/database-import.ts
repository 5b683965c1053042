import { importHome } from '@addons/host'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'

/** `addons database import` */
export async function run(_input: unknown, session: Session): Promise<unknown> {
  const storage = await session.database()
  if (!storage) {
    throw usageError('There is no database to import into', {
      hint: 'Set ADDONS_DATABASE_URL, as in postgres://user@host/addons.',
    })
  }
  const imported = await importHome(await session.home(), storage, { keychain: session.keychain })
  const { addons, tenants, records, unreadable, left, folders } = imported
  session.print('Imported the active profile. The home is unchanged.')
  session.print(`Add-ons: ${addons.length}. Tenants: ${tenants.length}. Records: ${records}.`)
  for (const id of left) session.print(`${id} is linked or was copied by hand: install it again.`)
  for (const name of unreadable) session.print(`${name} cannot be decrypted: set it again.`)
  for (const folder of folders) session.print(`${folder} stays on this machine.`)
  return imported
}
