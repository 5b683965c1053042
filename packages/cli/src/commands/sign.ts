import { sign } from '@addons/host/pack'
import { usageError } from '../outcome.js'
import { suggestType } from '../own-type.js'
import type { Session } from '../session.js'

/** `addons sign` */
export async function run(
  { dir, key, type }: { dir: string; key?: string; type?: string },
  session: Session,
): Promise<unknown> {
  if (!key)
    throw usageError('There is no key to sign with', {
      hint: 'Give one, as in --key ~/.ssh/id_ed25519.',
    })
  const signed = await sign(dir, { key, types: type ? [type] : [], signal: session.signal }).catch(
    suggestType,
  )
  session.print(`Signed ${signed.id} with ${signed.signer}`)
  return signed
}
