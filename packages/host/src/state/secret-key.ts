import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { OWNER_ONLY, readRecord } from '../storage/files.js'
import { checkFormat } from '../storage/format.js'
import { lockFile } from '../storage/lock.js'
import { writeAtomic } from '../storage/write-atomic.js'

/** Gives the key that secrets are encrypted with. Asked only to read, it makes no new one. */
export type SecretKey = (purpose?: 'read' | 'write') => Promise<Uint8Array | undefined>

export interface SecretKeyOptions {
  env: Readonly<Record<string, string | undefined>>
  home?: string
  /** Whether other machines read the secrets too. */
  isShared?: boolean
}

const KEY_BYTES = 32

/** Text shorter than this may be a password, so each guess at it is made slow. */
const STRONG_LENGTH = 40

const REPAIR =
  'Restore it from a backup. If there is none, move it away, and enter each secret again. It has not been changed.'

const KEY_FILE = {
  version: 1,
  check: ({ key }: Record<string, unknown>): string | undefined =>
    typeof key === 'string' && key !== '' ? undefined : '"key" must be text',
}

/** `ADDONS_SECRET_KEY`, else a file in the home, else a key that lasts as long as the result. */
export function secretKey({ env, home, isShared }: SecretKeyOptions): SecretKey {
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
  const file = join(home, 'secret.key')
  // The file is read each time: another process may have made it, or an operator put it back.
  return async (purpose = 'write') => {
    const text =
      purpose === 'read'
        ? await readKey(file).catch(() => undefined)
        : ((await readKey(file)) ?? (await createKey(file)))
    return text === undefined ? undefined : derive(text)
  }
}

/** Refuses to store `what` without a key, as in a shared storage with no `ADDONS_SECRET_KEY`. */
export function requireKey(key: Uint8Array | undefined, what: string): Uint8Array {
  if (key) return key
  throw new AddonError('E_WRITE_FAILED', `There is no key to encrypt ${what} with`, {
    hint: 'Set ADDONS_SECRET_KEY to a long random text, the same on every machine.',
  })
}

async function readKey(file: string): Promise<string | undefined> {
  const record = await readRecord(file, REPAIR)
  if (record) checkFormat(record, KEY_FILE, file)
  return record?.key as string | undefined
}

async function createKey(file: string): Promise<string> {
  const lock = await lockFile(file)
  try {
    const existing = await readKey(file)
    if (existing !== undefined) return existing
    const record = { version: KEY_FILE.version, key: randomText() }
    await writeAtomic(file, `${JSON.stringify(record, null, 2)}\n`, { mode: OWNER_ONLY })
    return record.key
  } finally {
    await lock.release()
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
