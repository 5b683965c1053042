import { isDeepStrictEqual } from 'node:util'
import { AddonError } from '@addons/core'
import { decrypt, encrypt, type SecretPlace } from '../state/cipher.js'
import { type ByAddon, SECRETS, type SecretsRecord } from '../state/profile-records.js'
import { type SecretKeyOptions, secretKey } from '../state/secret-key.js'
import { checkFormat } from '../storage/format.js'
import { sharedKey } from './shared-key.js'

/** Moves secrets from a home's own key to the one that all machines share. */
export class Rekeying {
  /** The secrets that neither key decrypts, as `<add-on>.<option>`. They are kept as they are. */
  readonly unreadable: string[] = []
  readonly #own: Uint8Array | undefined
  readonly #shared: Uint8Array | undefined

  static async open(env: SecretKeyOptions['env'], home: string): Promise<Rekeying> {
    return new Rekeying(await secretKey({ env: {}, home })('read'), await sharedKey(env)())
  }

  private constructor(own: Uint8Array | undefined, shared: Uint8Array | undefined) {
    this.#own = own
    this.#shared = shared
  }

  async rekey(record: SecretsRecord): Promise<SecretsRecord> {
    checkFormat(record, SECRETS, 'secrets.json')
    const secrets = await mapSecrets(record, async (place, text) => {
      const key = this.#sharedKey()
      if ((await decrypt(key, place, text)) !== undefined) return text
      const value = this.#own && (await decrypt(this.#own, place, text))
      if (value !== undefined) return encrypt(key, place, value)
      this.unreadable.push(place.join('.'))
      return text
    })
    return { ...record, secrets }
  }

  /** Whether two records under the shared key hold the same values. */
  async holdSame(one: SecretsRecord, other: SecretsRecord): Promise<boolean> {
    const open = async (place: SecretPlace, text: string): Promise<unknown> =>
      (await decrypt(this.#sharedKey(), place, text)) ?? text
    return isDeepStrictEqual(await mapSecrets(one, open), await mapSecrets(other, open))
  }

  #sharedKey(): Uint8Array {
    if (this.#shared) return this.#shared
    throw new AddonError('E_WRITE_FAILED', 'The home has secrets, and there is no key to share', {
      hint: 'Set ADDONS_SECRET_KEY to a long random text, the same on every machine.',
    })
  }
}

async function mapSecrets<T>(
  { secrets = {} }: SecretsRecord,
  change: (place: SecretPlace, text: string) => Promise<T>,
): Promise<ByAddon<T>> {
  const addons = Object.entries(secrets).map(async ([id, texts]) => {
    const values = Object.entries(texts).map(async ([name, text]) => [
      name,
      await change([id, name], text),
    ])
    return [id, Object.fromEntries(await Promise.all(values))]
  })
  return Object.fromEntries(await Promise.all(addons))
}
