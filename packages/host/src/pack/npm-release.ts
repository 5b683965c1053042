import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { selectFiles } from '@addons/core/integrity'
import { runNpm } from '../dependencies/run-npm.js'
import { withTempFolder } from '../files.js'
import { networkContext } from '../network.js'
import { extractTarball } from '../sources/tarball.js'
import { readRecord } from '../storage/files.js'

const MOST_NAMED = 5

/** Refuses a package whose npm tarball would not install as the `pinned` files. */
export async function checkNpmRelease(
  folder: string,
  id: string,
  pinned: readonly string[],
): Promise<void> {
  const own = await readRecord(join(folder, 'package.json'))
  // npm publishes no other.
  if (!own?.name || !own.version || own.private) return
  const released = await releasedFiles(folder, id)
  const faults = [
    ...difference('leave out', pinned, released),
    ...difference('add', released, pinned),
  ]
  if (faults.length === 0) return
  throw new AddonError(
    'E_PIN_MISMATCH',
    `No one could install ${id} from npm, which would ${faults.join(', and ')}`,
    {
      hint: 'Make "files" in package.json and any .npmignore agree with .addonignore or .gitignore, then pin again with "addons hash <dir> --write". If it is not for npm, set "private": true.',
      addon: id,
    },
  )
}

/** Unpacked as an install would, for an ignore file in the tarball counts too. */
function releasedFiles(folder: string, id: string): Promise<string[]> {
  return withTempFolder(async (scratch) => {
    const args = ['pack', '--ignore-scripts', `--pack-destination=${scratch}`]
    await runNpm(args, { ...networkContext({}), cwd: folder })
    const [tarball] = (await readdir(scratch)) as [string]
    const dir = join(scratch, 'package')
    await extractTarball(join(scratch, tarball), dir, `The npm tarball of ${id}`)
    return selectFiles(dir)
  })
}

function difference(verb: string, these: readonly string[], those: readonly string[]): string[] {
  const known = new Set(those)
  const only = these.filter((path) => !known.has(path))
  const more = only.length > MOST_NAMED ? ` and ${only.length - MOST_NAMED} more` : ''
  return only.length === 0 ? [] : [`${verb} ${only.slice(0, MOST_NAMED).join(', ')}${more}`]
}
