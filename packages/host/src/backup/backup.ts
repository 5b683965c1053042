import { createWriteStream } from 'node:fs'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { AddonError } from '@addons/core'
import { create } from 'tar'
import { exists, withTempFolder } from '../files.js'
import { existingHome, type Paths, PROFILE_POINTER } from '../home.js'
import { followLinks, isWithin, portablePath } from '../paths.js'
import { Journal } from '../registry/journal.js'
import { Place } from '../registry/place.js'
import { mapSecrets } from '../replication/rekey.js'
import { decrypt } from '../state/cipher.js'
import { KEY_FILE_NAME, secretKey } from '../state/secret-key.js'
import { diskStorage } from '../storage/disk.js'
import { entriesOf, OWNER_ONLY, unwritable } from '../storage/files.js'
import { uniqueName } from '../storage/write-atomic.js'
import { ABOUT, type About, encryptedRecords, HOME } from './contents.js'
import { isBackup, seal } from './envelope.js'
import type { Backup, BackupOptions } from './index.js'
import { mirror, type Sources } from './mirror.js'

const LEAST_PASSPHRASE = 8
const LEFT_OUT = ['cache', 'replica', KEY_FILE_NAME, PROFILE_POINTER]
/** Most of a home's files are here, and they change only with the registry. */
const INSTALLED = ['addons', 'addons.lock', 'extra_packages', 'uploads']

export async function backup(
  home: string,
  output: string,
  options: BackupOptions,
): Promise<Backup> {
  const { passphrase, signal } = options
  const [paths, file] = [await existingHome(home), resolve(output)]
  checkRequest(paths, file, passphrase)
  return withTempFolder(async (scratch) => {
    const copy = join(scratch, HOME)
    const { links, ...installed } = await copyHome(paths, copy, signal)
    const { secretsKey, unreadable } = await keyOf(paths, copy, options)
    const summary = { created: new Date().toISOString(), ...installed, unreadable }
    await writeFile(join(scratch, ABOUT), JSON.stringify({ summary, links } satisfies About))

    const draft = join(dirname(file), `.${uniqueName()}.tmp`)
    try {
      await mkdir(dirname(file), { recursive: true })
      const archive = create({ cwd: scratch, gzip: true, portable: true, strict: true }, [
        ABOUT,
        HOME,
      ])
      const target = createWriteStream(draft, { mode: OWNER_ONLY, flush: true })
      await pipeline(seal({ content: archive, secretsKey }, passphrase), target, { signal })
      await rename(draft, file)
    } catch (error) {
      await rm(draft, { force: true }).catch(() => {})
      signal?.throwIfAborted()
      throw unwritable(file, error)
    }
    return summary
  })
}

function checkRequest({ home, profile }: Paths, file: string, passphrase: string): void {
  if ([...passphrase].length < LEAST_PASSPHRASE) {
    throw new AddonError('E_PASSPHRASE', 'The passphrase is too short to protect your secrets', {
      hint: `Give at least ${LEAST_PASSPHRASE} characters. Several unrelated words are best.`,
    })
  }
  const hint = 'Name another file.'
  if ([home, profile].some((folder) => isWithin(followLinks(folder), followLinks(file))))
    throw new AddonError('E_USAGE', `${file} is inside the home that it would back up`, { hint })
  if (exists(file) && !isBackup(file))
    throw new AddonError('E_WRITE_FAILED', `${file} is already there, and is not a backup`, {
      hint,
    })
}

async function copyHome(
  paths: Paths,
  copy: string,
  signal: AbortSignal | undefined,
): Promise<Pick<About, 'links'> & Pick<Backup, 'addons' | 'linked'>> {
  const { home, profile } = paths
  const inside = placeOfProfile(paths)
  // People link settings, data and profiles to other places. Deeper links are the add-ons' own.
  const state = (): Sources =>
    new Map([
      ...entriesIn(home, '').filter(([name]) => ![...LEFT_OUT, ...INSTALLED].includes(name)),
      ...entriesIn(join(home, 'profiles'), 'profiles/'),
      ...(inside ? [[inside, profile] as const, ...entriesIn(profile, `${inside}/`)] : []),
    ])
  const installed = (): Sources => new Map(INSTALLED.map((name) => [name, join(home, name)]))
  const storage = diskStorage(paths)
  return new Journal(new Place(paths), storage.shared)
    .read(async ({ items }) => {
      await rm(copy, { recursive: true, force: true })
      await mkdir(copy)
      const links = {
        ...(await mirror(installed, copy, signal)),
        ...(await mirror(state, copy, signal)),
      }
      if (inside) await writeFile(join(copy, PROFILE_POINTER), `${inside}\n`)
      const linked = Object.keys(items).filter((id) => items[id]?.linked_from)
      return { links, addons: Object.keys(items).filter((id) => !linked.includes(id)), linked }
    })
    .finally(() => storage.close())
}

/** The active profile's path in the copy. One that is outside the home becomes a named profile. */
function placeOfProfile({ home, profile }: Paths): string {
  if (isWithin(home, profile)) return portablePath(home, profile)
  if (isWithin(profile, home)) {
    throw new AddonError('E_USAGE', `The profile ${profile} holds the home itself`, {
      hint: 'Use a profile that has a folder of its own.',
    })
  }
  let path = `profiles/${basename(profile).replace(/^\.+/, '')}`
  while (exists(join(home, path))) path += '-outside'
  return path
}

function entriesIn(folder: string, prefix: string): (readonly [string, string])[] {
  return entriesOf(folder).map(({ name }) => [prefix + name, join(folder, name)])
}

/** The key of the secrets in `copy`. A backup that would bring none of them back is refused. */
async function keyOf(
  { home }: Paths,
  copy: string,
  { env = process.env, keychain }: BackupOptions,
): Promise<{ secretsKey?: Uint8Array } & Pick<Backup, 'unreadable'>> {
  const secrets: [place: readonly [string, string], text: string][] = []
  for (const record of (await encryptedRecords(copy)).values()) {
    await mapSecrets(record, async (place, text) => {
      secrets.push([place, text])
      return text
    })
  }
  if (secrets.length === 0) return { unreadable: [] }
  const onRefusal = (error: AddonError): never => {
    throw error
  }
  const key = await secretKey({ env, home, keychain, onRefusal })('read')
  const lost: string[] = []
  for (const [place, text] of secrets)
    if (!key || (await decrypt(key, place, text)) === undefined) lost.push(place.join('.'))
  if (key && lost.length < secrets.length)
    return { secretsKey: key, unreadable: [...new Set(lost)] }
  throw new AddonError('E_FILE_UNREADABLE', `None of the secrets in ${home} can be decrypted`, {
    hint: `Set ADDONS_SECRET_KEY as the host has it, or put ${KEY_FILE_NAME} back. If the key is lost, first unset ${lost[0]} and the others.`,
  })
}
