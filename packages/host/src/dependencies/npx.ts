import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { AddonError, isRecord } from '@addons/core/internal'
import { type Dependency, dependencyList } from '@addons/core/internal/manifest'
import type { NetworkContext } from '../network.js'
import { placeOf } from './packages.js'
import { installTree, resolveTree } from './tree.js'

/** For whom a package is fetched, and where it is kept. */
export interface NpxRequest extends NetworkContext {
  id: string
  /** The add-on's version. Each keeps the packages that it first got. */
  version: string | undefined
  cacheDir: string
}

const NO_QUESTIONS = /^(-y|--yes|-q|--quiet)$/

/**
 * Does the fetching of `npx <args>`, so that a sandbox needs neither a registry nor its credentials.
 * No package's script runs. Gives the folder of the packages, and the arguments for Node.
 */
export async function resolveNpx(
  given: readonly string[],
  request: NpxRequest,
): Promise<{ dir: string; args: string[] }> {
  const { id, version, cacheDir } = request
  const [spec = '', ...args] = given.slice(given.findIndex((arg) => !NO_QUESTIONS.test(arg)))
  const refusal = (why: string): AddonError =>
    new AddonError('E_DEPENDENCY_INVALID', `npx cannot run "${spec}" in a sandbox: ${why}`, {
      hint: 'Write the command as: npx -y <package>[@version] [arguments]',
      addon: id,
    })
  const [wanted] = (!spec.startsWith('-') && dependencyList.safeParse([spec]).data) || []
  if (!wanted) throw refusal("it is not a registry's package")
  const key = createHash('sha256').update(JSON.stringify([id, version, spec]))
  const dir = join(cacheDir, 'npx', key.digest('hex').slice(0, 24))
  const folder = join(dir, placeOf(wanted.name))
  if (!existsSync(dir)) await fetchInto(dir, wanted, request)
  const { bin } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'))
  const script = isRecord(bin) ? chooseProgram(bin, wanted.name) : bin
  if (typeof script !== 'string') throw refusal('it does not say which program to run')
  return { dir, args: [join(folder, script), ...args] }
}

/** As npx chooses: the only one, or else the one with the package's name. */
function chooseProgram(bin: Record<string, unknown>, name: string): unknown {
  const scripts = [...new Set(Object.values(bin))]
  return scripts.length === 1 ? scripts[0] : bin[posix.basename(name)]
}

async function fetchInto(dir: string, wanted: Dependency, request: NpxRequest): Promise<void> {
  await mkdir(dirname(dir), { recursive: true })
  const npm = { ...request, cwd: await mkdtemp(`${dir}.building-`) }
  try {
    await installTree([wanted], await resolveTree(request.id, [wanted], {}, npm), false, npm)
    await rename(npm.cwd, dir)
  } catch (error) {
    // Another tenant or process may have come first.
    if (!existsSync(dir)) throw error
  } finally {
    await rm(npm.cwd, { recursive: true, force: true, maxRetries: 3 })
  }
}
