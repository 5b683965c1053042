import { createHash, hash as hashBytes } from 'node:crypto'
import { readdir, readFile, readlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isLitter } from '@addons/core/internal/integrity'

/** Holds the hash of the `node_modules` beside it. Scripts build other files on each machine, so no lock has it. */
const SEAL = 'files.sha256'

/** Records what a set of packages holds, now that it is built. */
export async function seal(dir: string): Promise<void> {
  await writeFile(join(dir, SEAL), await hashOf(join(dir, 'node_modules')))
}

/** Whether a set of packages is as it was built. It reads every file, so loading never asks. */
export async function isAsBuilt(dir: string): Promise<boolean> {
  try {
    return (await readFile(join(dir, SEAL), 'utf8')) === (await hashOf(join(dir, 'node_modules')))
  } catch {
    return false
  }
}

async function hashOf(folder: string): Promise<string> {
  // By custom, packages write to `.cache` as they run.
  const entries = (await readdir(folder, { withFileTypes: true }))
    .filter(({ name }) => name !== '.cache' && !isLitter(name))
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
