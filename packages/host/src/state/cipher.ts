import type { Json } from '@addons/core/internal'

const ALGORITHM = 'aes-256-gcm'
const NONCE_BYTES = 12
const TAG_BYTES = 16

/** Whose secret it is. One that is moved to another place does not decrypt there. */
export type SecretPlace = readonly [id: string, name: string]

/** Encrypts a value, giving its nonce, tag and ciphertext in base64. */
export async function encrypt(key: Uint8Array, place: SecretPlace, value: Json): Promise<string> {
  const { createCipheriv, randomBytes } = await import('node:crypto')
  const nonce = randomBytes(NONCE_BYTES)
  const cipher = createCipheriv(ALGORITHM, key, nonce).setAAD(Buffer.from(JSON.stringify(place)))
  const body = Buffer.concat([cipher.update(JSON.stringify(value), 'utf8'), cipher.final()])
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64')
}

/** Reverses `encrypt`, or gives `undefined` if the key, the place or the text is not the same. */
export async function decrypt(
  key: Uint8Array,
  place: SecretPlace,
  text: string,
): Promise<Json | undefined> {
  const { createDecipheriv } = await import('node:crypto')
  const bytes = Buffer.from(text, 'base64')
  const start = NONCE_BYTES + TAG_BYTES
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES)
    const decipher = createDecipheriv(ALGORITHM, key, nonce, { authTagLength: TAG_BYTES })
      .setAAD(Buffer.from(JSON.stringify(place)))
      .setAuthTag(bytes.subarray(NONCE_BYTES, start))
    const plain = Buffer.concat([decipher.update(bytes.subarray(start)), decipher.final()])
    return JSON.parse(plain.toString())
  } catch {
    return undefined
  }
}
