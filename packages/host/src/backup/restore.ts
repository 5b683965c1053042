import { mkdir, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { AddonError } from '@addons/core'
import { isLitter } from '@addons/core/internal/integrity'
import { extract } from 'tar'
import { realPath } from '../files.js'
import { RESTORING, resolvePaths } from '../home.js'
import { isWithin } from '../paths.js'
import { mapSecrets } from '../replication/rekey.js'
import { decrypt, encrypt } from '../state/cipher.js'
import { requireKey, secretKey } from '../state/secret-key.js'
import { entriesOf, removeEmptyFolders, unwritable } from '../storage/files.js'
import { writeAtomic } from '../storage/write-atomic.js'
import { ABOUT, type About, encryptedRecords, HOME } from './contents.js'
import { damaged, unseal } from './envelope.js'
import type { Backup, BackupOptions } from './index.js'

/** What a home may hold and still count as empty. */
const HARMLESS = ['cache', 'lost+found', RESTORING]

/** All is made ready in a folder within the home, which may be a volume. No host opens it meanwhile. */
export async function restore(
  folder: string,
  input: string,
  options: BackupOptions,
): Promise<Backup> {
  const { passphrase, signal } = options
  const [{ home }, file] = [await resolvePaths(folder), resolve(input)]
  checkEmpty(home)
  const { content, secretsKey } = await unseal(file, passphrase, signal)
  const scratch = join(home, RESTORING)
  const copy = join(scratch, HOME)
  let made: string | undefined
  try {
    made = await mkdir(home, { recursive: true })
    await mkdir(scratch, { mode: 0o700 })
  } catch (error) {
    throw unwritable(home, error)
  }
  const moved: string[] = []
  try {
    // The archive is ours and has been checked, and a file of zeros is packed very tightly.
    const how = { strict: true, preserveOwner: false, maxDecompressionRatio: Infinity }
    const archive = join(scratch, 'archive.tgz')
    await writeFile(archive, content, { signal })
    await extract({ file: archive, cwd: scratch, ...how })
    const { summary, links }: About = JSON.parse(await readFile(join(scratch, ABOUT), 'utf8'))
    if (secretsKey) await rekey(copy, secretsKey, options)
    for (const [path, target] of Object.entries(links)) {
      const link = join(copy, path)
      if (!isWithin(realPath(copy), realPath(dirname(link)))) throw damaged(file)
      await symlink(target, link)
    }
    signal?.throwIfAborted()
    checkEmpty(home)
    for (const { name } of entriesOf(copy).filter(({ name }) => !HARMLESS.includes(name))) {
      await rename(join(copy, name), join(home, name))
      moved.push(name)
    }
    return summary
  } catch (error) {
    for (const name of moved) await rm(join(home, name), { recursive: true, force: true })
    signal?.throwIfAborted()
    throw unwritable(home, error)
  } finally {
    await rm(scratch, { recursive: true, force: true })
    if (made) await removeEmptyFolders(home, dirname(made))
  }
}

/** A server holds a lease in its home, so a home that is being served is never empty. */
function checkEmpty(home: string): void {
  const found = entriesOf(home).find(({ name }) => !HARMLESS.includes(name) && !isLitter(name))
  if (!found) return
  throw new AddonError('E_HOME_NOT_EMPTY', `The home ${home} is in use: it holds ${found.name}`, {
    hint: 'Restore into another folder, or stop any server on this one and move it away. Nothing has been changed.',
    fixes: [{ action: 'retry', option: 'home' }],
  })
}

/** Moves the secrets in `home` from the backup's key to the one that hosts will use here. */
async function rekey(
  home: string,
  old: Uint8Array,
  { env = process.env, keychain }: BackupOptions,
): Promise<void> {
  const key = requireKey(
    await secretKey({ env, home, keychain, isRekeying: true })(),
    'the secrets',
  )
  for (const [file, record] of await encryptedRecords(home)) {
    const rekeyed = await mapSecrets(record, async (place, text) => {
      const value = await decrypt(old, place, text)
      return value === undefined ? text : encrypt(key, place, value)
    })
    if (!isDeepStrictEqual(rekeyed, record))
      await writeAtomic(file, `${JSON.stringify(rekeyed, null, 2)}\n`)
  }
}
