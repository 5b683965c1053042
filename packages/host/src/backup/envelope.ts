// A backup's file: a header, then a stream encrypted with AES-256-GCM, then that stream's tag.
// The stream starts with the key of the secrets, so that no temporary file need ever hold that key.
import { createCipheriv, createDecipheriv, createHash, randomBytes, scryptSync } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { AddonError, messageOf } from '@addons/core/internal'
import { textAt } from '../files.js'
import { look } from '../storage/files.js'

const FAMILY = 'ADDONS-BACKUP '
const MARK = `${FAMILY}1\n`
const ALGORITHM = 'aes-256-gcm'
/** The size of the tag, and of the salt, proof and checksum that follow the mark. */
const FIELD = 16
const HEADER = MARK.length + 3 * FIELD
/** Stands in the place of the key, if the home has no secrets. */
const NO_KEY = Buffer.alloc(32)
const CONTENT = HEADER + NO_KEY.length
const SCRYPT = { cost: 2 ** 17, maxmem: 2 ** 28 }

type Bytes = AsyncIterable<Uint8Array>

/** What a backup holds: an archive, and the key of the secrets in it. */
interface Sealed {
  content: Bytes
  secretsKey?: Uint8Array
}

/** Whether `file` is a backup of any version. */
export function isBackup(file: string): boolean {
  return look(file)?.isFile() === true && textAt(file, 0, FAMILY.length) === FAMILY
}

/** The bytes of a backup that holds these. */
export async function* seal({ content, secretsKey = NO_KEY }: Sealed, passphrase: string): Bytes {
  const salt = randomBytes(FIELD)
  const { key, nonce, proof } = stretch(passphrase, salt)
  yield Buffer.concat([Buffer.from(MARK), salt, proof, checksum(salt, proof)])
  const cipher = createCipheriv(ALGORITHM, key, nonce)
  yield cipher.update(secretsKey)
  for await (const chunk of content) yield cipher.update(chunk)
  yield Buffer.concat([cipher.final(), cipher.getAuthTag()])
}

/** The content of a backup. The whole file is checked before any of it is given out. */
export async function unseal(
  file: string,
  passphrase: string,
  signal?: AbortSignal,
): Promise<Sealed> {
  const size = sizeOf(file)
  const fieldAt = (at: number, length = FIELD): Buffer =>
    Buffer.from(textAt(file, at, length), 'latin1')
  const [salt, stored] = [fieldAt(MARK.length), fieldAt(MARK.length + FIELD)]
  // The checksum tells a damaged header from a wrong passphrase.
  if (size <= CONTENT + FIELD || !checksum(salt, stored).equals(fieldAt(HEADER - FIELD)))
    throw damaged(file)
  const { key, nonce, proof } = stretch(passphrase, salt)
  if (!proof.equals(stored)) {
    throw new AddonError('E_PASSPHRASE', `That is not the passphrase of ${file}`, {
      hint: 'Give the one that the backup was made with. Nothing has been changed.',
    })
  }

  let secretsKey: Buffer = NO_KEY
  async function* read(): Bytes {
    const decipher = createDecipheriv(ALGORITHM, key, nonce).setAuthTag(fieldAt(size - FIELD))
    secretsKey = decipher.update(fieldAt(HEADER, NO_KEY.length))
    for await (const chunk of createReadStream(file, { start: CONTENT, end: size - FIELD - 1 }))
      yield decipher.update(chunk)
    try {
      decipher.final()
    } catch {
      throw damaged(file)
    }
  }
  for await (const _ of read()) signal?.throwIfAborted()
  return { content: read(), secretsKey: secretsKey.equals(NO_KEY) ? undefined : secretsKey }
}

/** The size of a backup that this version can read. */
function sizeOf(file: string): number {
  let mark: string
  try {
    mark = textAt(file, 0, MARK.length)
  } catch (cause) {
    throw new AddonError('E_FILE_UNREADABLE', `${file} cannot be read: ${messageOf(cause)}`, {
      hint: "Give the path of the backup's file.",
      cause,
    })
  }
  if (mark === MARK) return look(file)?.size ?? 0
  if (!mark.startsWith(FAMILY) || !/[2-9]\n$/.test(mark)) throw damaged(file, 'is not a backup')
  throw new AddonError('E_FORMAT_NEWER', `${file} was made by a newer version`, {
    hint: 'Update this program. Nothing has been changed.',
  })
}

/** Each file has its own salt, so no key and nonce are used twice. */
function stretch(passphrase: string, salt: Buffer): Record<'key' | 'nonce' | 'proof', Buffer> {
  // Systems spell an accented letter in different ways.
  const bytes = scryptSync(passphrase.normalize(), salt, 44 + FIELD, SCRYPT)
  return { key: bytes.subarray(0, 32), nonce: bytes.subarray(32, 44), proof: bytes.subarray(44) }
}

function checksum(salt: Buffer, proof: Buffer): Buffer {
  return createHash('sha256').update(salt).update(proof).digest().subarray(0, FIELD)
}

/** The refusal of a file that cannot be restored. */
export function damaged(file: string, fault = 'is damaged or cut short'): AddonError {
  return new AddonError('E_FILE_UNREADABLE', `${file} ${fault}`, {
    hint: 'Use another copy of the backup. Nothing has been changed.',
  })
}
