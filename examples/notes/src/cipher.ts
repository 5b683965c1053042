import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto'
import { AddonError } from '@addons/plugin'

/** Encrypted text, with all but the passphrase that is needed to read it. In hex. */
export type Sealed = Record<'salt' | 'iv' | 'tag' | 'data', string>

/** Encrypts text with AES-256-GCM. With no passphrase, text stays as it is. */
export class Cipher {
  readonly #passphrase: string
  /** By salt. A key is slow to make on purpose, so new notes share one that has been made. */
  readonly #keys = new Map<string, Buffer>()

  constructor(passphrase: string) {
    this.#passphrase = passphrase
  }

  seal(text: string): string | Sealed {
    if (!this.#passphrase) return text
    const [salt = randomBytes(16).toString('hex')] = this.#keys.keys()
    const iv = randomBytes(12)
    const cipher = createCipheriv('aes-256-gcm', this.#key(salt), iv)
    const data = cipher.update(text, 'utf8', 'hex') + cipher.final('hex')
    return { salt, iv: iv.toString('hex'), tag: cipher.getAuthTag().toString('hex'), data }
  }

  open(stored: string | Sealed): string {
    if (typeof stored === 'string') return stored
    const { salt, iv, tag, data } = stored
    try {
      const decipher = createDecipheriv('aes-256-gcm', this.#key(salt), Buffer.from(iv, 'hex'))
      decipher.setAuthTag(Buffer.from(tag, 'hex'))
      return decipher.update(data, 'hex', 'utf8') + decipher.final('utf8')
    } catch {
      throw new AddonError('E_NOTES_LOCKED', 'The notes need the passphrase that encrypted them', {
        fixes: [{ action: 'set', addon: 'notes', option: 'passphrase', secret: true }],
      })
    }
  }

  #key(salt: string): Buffer {
    const key = this.#keys.get(salt) ?? scryptSync(this.#passphrase, salt, 32)
    this.#keys.set(salt, key)
    return key
  }
}
