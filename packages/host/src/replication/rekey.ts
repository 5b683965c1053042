import { isDeepStrictEqual } from 'node:util'
import { type Saved, secretPlace } from '../catalog/configured.js'
import { decrypt, encrypt, type SecretPlace } from '../state/cipher.js'
import type { SecretsRecord } from '../state/profile-records.js'
import { requireKey } from '../state/secret-key.js'

type Change = (place: SecretPlace, text: string) => Promise<string>

/** The records that hold encrypted texts: a tenant's secrets, and the operator's catalogs. */
export type Encrypted = SecretsRecord & { catalogs?: Saved[] }

/**
 * Moves a record's secrets from the home's own key to the one that all machines share. Those that
 * neither key decrypts are kept, and named in `unreadable`. An earlier run's `stored` is given back
 * if it holds the same values, for encrypting twice gives two texts.
 */
export async function rekey(
  record: Encrypted,
  stored: Encrypted | undefined,
  { own, shared }: { own?: Uint8Array; shared?: Uint8Array },
  unreadable: string[],
): Promise<Encrypted> {
  const key = (): Uint8Array => requireKey(shared, "the home's secrets")
  const rekeyed = await mapSecrets(record, async (place, text) => {
    if ((await decrypt(key(), place, text)) !== undefined) return text
    const value = own && (await decrypt(own, place, text))
    if (value !== undefined) return encrypt(key(), place, value)
    unreadable.push(place.join('.'))
    return text
  })
  if (!stored) return rekeyed
  const open: Change = async (place, text) =>
    JSON.stringify((await decrypt(key(), place, text)) ?? text)
  const isSame = isDeepStrictEqual(await mapSecrets(stored, open), await mapSecrets(rekeyed, open))
  return isSame ? stored : rekeyed
}

/** A copy of `record`, with each encrypted text in it changed. */
export async function mapSecrets(record: Encrypted, change: Change): Promise<Encrypted> {
  const copy = structuredClone(record)
  for (const [id, texts] of Object.entries(copy.secrets ?? {})) {
    for (const [name, text] of Object.entries(texts)) texts[name] = await change([id, name], text)
  }
  for (const saved of copy.catalogs ?? []) {
    saved.secret &&= await change(secretPlace(saved.location), saved.secret)
  }
  return copy
}
