import { createHash, hash as hashBytes } from 'node:crypto'
import { readdir, readFile, readlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { isLitter } from '@addons/core/internal/integrity'
import { isSettled, stampFolder } from '../stamp.js'

/** Holds the hash of the `node_modules` beside it. Scripts build other files on each machine, so no lock has it. */
const SEAL = 'files.sha256'
/** Holds the hash of the files' names, sizes and times when they last matched the seal. */
const STAMP = 'files.stamp'
/** By custom, packages write to this folder as they run. */
const CACHE = '.cache'

/** Records what a set of packages holds, now that it is built. */
export async function seal(dir: string): Promise<void> {
  await writeFile(join(dir, SEAL), await hashOf(join(dir, 'node_modules')))
}

/** Whether a set of packages is as it was built. It reads every file. */
export async function isAsBuilt(dir: string): Promise<boolean> {
  try {
    return (await readFile(join(dir, SEAL), 'utf8')) === (await hashOf(join(dir, 'node_modules')))
  } catch {
    return false
  }
}

/** The refusal of an add-on whose packages are not as they were built. */
export function changedPackages(id: string): AddonError {
  const message = `The npm packages of ${id} have changed since they were installed`
  return new AddonError('E_PIN_MISMATCH', message, {
    fixes: [{ action: 'install-packages', addon: id }],
    addon: id,
  })
}

/** Refuses packages that have changed. Their files are read only if a name, size or time has. */
export async function assertAsBuilt(id: string, dir: string): Promise<void> {
  const stamp = stampFolder(join(dir, 'node_modules'), (_, name) => name !== CACHE)
  const mayKeep = isSettled(stamp)
  const hash = hashBytes('sha256', stamp.text)
  if (hash === (await readFile(join(dir, STAMP), 'utf8').catch(() => undefined))) return
  if (!(await isAsBuilt(dir))) throw changedPackages(id)
  // In a home that cannot be written, the next start is only slower.
  if (mayKeep) await writeFile(join(dir, STAMP), hash).catch(() => {})
}

async function hashOf(folder: string): Promise<string> {
  const entries = (await readdir(folder, { withFileTypes: true }))
    .filter(({ name }) => name !== CACHE && !isLitter(name))
    .sort((one, other) => (one.name < other.name ? -1 : 1))
  const hash = createHash('sha256')
  for (const entry of entries) {
    const path = join(folder, entry.name)
    hash.update(`${entry.name}\0`)
    if (entry.isDirectory()) hash.update(`folder ${await hashOf(path)}`)
    else if (entry.isSymbolicLink()) hash.update(`link ${await readlink(path)}\0`)
    else if (entry.isFile()) hash.update(`file ${hashBytes('sha256', await readFile(path))}`)
  }
  return hash.digest('hex')
}
