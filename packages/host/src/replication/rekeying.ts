import { isDeepStrictEqual } from 'node:util'
import { CATALOGS, type Saved, secretPlace } from '../catalog/configured.js'
import { decrypt, encrypt, type SecretPlace } from '../state/cipher.js'
import { SECRETS, type SecretsRecord } from '../state/profile-records.js'
import { requireKey, type SecretKeyOptions, secretKey } from '../state/secret-key.js'
import { checkFormat } from '../storage/format.js'

type Change = (place: SecretPlace, text: string) => Promise<string>

/** Copies a record, with each encrypted text in it changed. */
export type MapSecrets<R> = (record: R, change: Change) => Promise<R>

interface Rekeyer {
  /** An earlier run's `stored` if it holds the same values, for encrypting twice gives two texts. */
  rekey<R>(record: R, stored: R | undefined, map: MapSecrets<R>): Promise<R>
  /** The secrets that neither key decrypts, as `<add-on>.<option>` or `catalog.<location>`. They are kept. */
  unreadable: string[]
}

/** Moves secrets from a home's own key to the one that all machines share. */
export async function rekeyer(env: SecretKeyOptions['env'], home: string): Promise<Rekeyer> {
  const own = await secretKey({ env: {}, home })('read')
  const shared = await secretKey({ env, isShared: true })()
  const key = (): Uint8Array => requireKey(shared, "the home's secrets")
  const unreadable: string[] = []
  const rekey: Rekeyer['rekey'] = async (record, stored, map) => {
    const rekeyed = await map(record, async (place, text) => {
      if ((await decrypt(key(), place, text)) !== undefined) return text
      const value = own && (await decrypt(own, place, text))
      if (value !== undefined) return encrypt(key(), place, value)
      unreadable.push(place.join('.'))
      return text
    })
    const open: Change = async (place, text) =>
      JSON.stringify((await decrypt(key(), place, text)) ?? text)
    const isSame = stored && isDeepStrictEqual(await map(stored, open), await map(rekeyed, open))
    return isSame ? stored : rekeyed
  }
  return { rekey, unreadable }
}

/** The secrets of a tenant's add-ons. */
export const mapOptions: MapSecrets<SecretsRecord> = async (record, change) => {
  checkFormat(record, SECRETS, 'secrets.json')
  const addons = Object.entries(record.secrets ?? {}).map(async ([id, texts]) => {
    const values = Object.entries(texts).map(async ([name, text]) => [
      name,
      await change([id, name], text),
    ])
    return [id, Object.fromEntries(await Promise.all(values))]
  })
  return { ...record, secrets: Object.fromEntries(await Promise.all(addons)) }
}

/** The credentials of the operator's catalogs. */
export const mapCatalogs: MapSecrets<{ catalogs: Saved[] }> = async (record, change) => {
  checkFormat(record, CATALOGS, 'catalogs')
  const catalogs = record.catalogs.map(async (saved) =>
    saved.secret
      ? { ...saved, secret: await change(secretPlace(saved.location), saved.secret) }
      : saved,
  )
  return { ...record, catalogs: await Promise.all(catalogs) }
}
