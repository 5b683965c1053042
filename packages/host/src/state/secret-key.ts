import { join } from 'node:path'
import { AddonError, isAddonError, messageOf } from '@addons/core/internal'
import { OWNER_ONLY, readRecord } from '../storage/files.js'
import { checkFormat } from '../storage/format.js'
import { lockFile } from '../storage/lock.js'
import { writeAtomic } from '../storage/write-atomic.js'
import type { SecretsRecord } from './profile-records.js'
import { secretFiles } from './secret-files.js'

/** Gives the key that secrets are encrypted with. Asked only to read, it makes no new one. */
export type SecretKey = (purpose?: 'read' | 'write') => Promise<Uint8Array | undefined>

/** A place outside the home for the key of its secrets. The home records only the key's name. */
export interface Keychain {
  /** The key of that name, or nothing if there is none. It throws if it is locked or out of reach. */
  get(name: string): Promise<string | null | undefined>
  /** Offered the key that a home makes for its first secret. False leaves the key in the home. */
  set?(name: string, key: string): Promise<boolean>
}

export interface SecretKeyOptions {
  env: Readonly<Record<string, string | undefined>>
  home?: string
  /** Whether other machines read the secrets too. */
  isShared?: boolean
  keychain?: Keychain
  /** Whether the stored secrets are about to be moved to a new key, which may then be made. */
  isRekeying?: boolean
  /** Hears, once, why the keychain gives no key to read with. */
  onRefusal?(error: AddonError): void
}

/** What `secret.key` holds: the key, or its name in the keychain. */
type KeyRecord = { key: string } | { keychain: string }

/** The file in a home that holds or names its key. */
export const KEY_FILE_NAME = 'secret.key'

const KEY_BYTES = 32

/** Text shorter than this may be a password, so each guess at it is made slow. */
const STRONG_LENGTH = 40

const REPAIR =
  'Restore it from a backup. If there is none, move it away, unset each secret, and enter them again. It has not been changed.'

const KEY_FILE = {
  version: 1,
  check: ({ keychain, key = keychain }: Record<string, unknown>): string | undefined =>
    typeof key === 'string' && key !== '' ? undefined : '"key" must be text',
}

/** `ADDONS_SECRET_KEY`, else the home's own key, else a key that lasts as long as the result. */
export function secretKey(options: SecretKeyOptions): SecretKey {
  const { env, home, isShared, keychain } = options
  const given = env.ADDONS_SECRET_KEY?.trim()
  // What one machine encrypted with a key of its own, no other could read.
  if (isShared && !given) return async () => undefined
  if (given || home === undefined) {
    let key: Promise<Uint8Array> | undefined
    return () => {
      key ??= derive(given || randomText())
      return key
    }
  }
  const file = join(home, KEY_FILE_NAME)
  // A server keeps the key that it was given, though the keychain locks later.
  const fetched = new Map<string, string>()
  let { onRefusal } = options

  async function open(record: KeyRecord | undefined): Promise<Uint8Array | undefined> {
    if (!record || 'key' in record) return record && derive(record.key)
    const text = fetched.get(record.keychain) ?? (await fetchKey(keychain, record.keychain, file))
    fetched.set(record.keychain, text)
    return derive(text)
  }

  // The file is read each time: another process may have made it, or an operator put it back.
  return async (purpose = 'write') => {
    if (purpose === 'write') return open((await readKey(file)) ?? (await createKey(home, options)))
    return readKey(file)
      .then(open)
      .catch((error) => {
        if (!isAddonError(error, 'E_KEYCHAIN')) return undefined
        onRefusal?.(error)
        onRefusal = undefined
        return undefined
      })
  }
}

/** Refuses to store `what` without a key, as in a shared storage with no `ADDONS_SECRET_KEY`. */
export function requireKey(key: Uint8Array | undefined, what: string): Uint8Array {
  if (key) return key
  throw new AddonError('E_WRITE_FAILED', `There is no key to encrypt ${what} with`, {
    hint: 'Set ADDONS_SECRET_KEY to a long random text, the same on every machine.',
  })
}

async function readKey(file: string): Promise<KeyRecord | undefined> {
  const record = await readRecord(file, REPAIR)
  if (record) checkFormat(record, KEY_FILE, file)
  return record as KeyRecord | undefined
}

async function fetchKey(
  keychain: Keychain | undefined,
  name: string,
  file: string,
): Promise<string> {
  const refusal = (why: string, hint: string, cause?: unknown): AddonError =>
    new AddonError(
      'E_KEYCHAIN',
      `The key of the secrets is in a keychain, as ${name}, but ${why}`,
      {
        hint: `${hint} The stored secrets are unchanged.`,
        cause,
      },
    )
  const otherwise = 'or set ADDONS_SECRET_KEY to that key.'
  if (!keychain) throw refusal('this app opens none', `Give the host a "keychain", ${otherwise}`)
  const text = await keychain.get(name).catch((cause) => {
    const why = `the keychain is locked or out of reach (${messageOf(cause)})`
    throw refusal(why, `Unlock it and run this in your desktop session, ${otherwise}`, cause)
  })
  if (text) return text
  throw refusal(
    'this keychain does not have it',
    `Restore a backup from the machine that has it. If it is lost, move ${file} away, unset each secret, and enter them again.`,
  )
}

async function createKey(
  home: string,
  { keychain, isRekeying }: SecretKeyOptions,
): Promise<KeyRecord> {
  const file = join(home, KEY_FILE_NAME)
  const lock = await lockFile(file)
  try {
    const existing = await readKey(file)
    if (existing) return existing
    if (!isRekeying) await assertNoSecrets(home)
    const key = randomText()
    // A name of its own, so that no home can replace the key of another, or of an earlier one.
    const name = crypto.randomUUID()
    const record = (await keychain?.set?.(name, key)) ? { keychain: name } : { key }
    const text = JSON.stringify({ version: KEY_FILE.version, ...record }, null, 2)
    await writeAtomic(file, `${text}\n`, { mode: OWNER_ONLY })
    return record
  } finally {
    await lock.release()
  }
}

/** A second key would split the secrets, and putting the first one back would lose the newer ones. */
async function assertNoSecrets(home: string): Promise<void> {
  for (const file of await secretFiles(home)) {
    const record: SecretsRecord | undefined = await readRecord(file).catch(() => undefined)
    if (
      Object.values(record?.secrets ?? {}).every((texts) => Object.keys(texts ?? {}).length === 0)
    )
      continue
    throw new AddonError('E_WRITE_FAILED', `${file} holds secrets, but their key is missing`, {
      hint: `Put ${KEY_FILE_NAME} back in the home, or set ADDONS_SECRET_KEY as it was. If the key is lost, first unset each secret that the file names, or move the file away. Nothing has been changed.`,
    })
  }
}

function randomText(): string {
  return process.getBuiltinModule('node:crypto').randomBytes(KEY_BYTES).toString('base64url')
}

async function derive(text: string): Promise<Uint8Array> {
  const { scryptSync } = await import('node:crypto')
  const cost = text.length < STRONG_LENGTH ? 2 ** 14 : 2
  return scryptSync(text, 'addons secrets 1', KEY_BYTES, { cost })
}
