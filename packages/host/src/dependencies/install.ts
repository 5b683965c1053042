import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError, isAddonError } from '@addons/core'
import type { Dependency } from '@addons/core/internal/manifest'
import type { Paths } from '../home.js'
import type { NetworkContext } from '../network.js'
import { removeEmptyFolders, unwritable } from '../storage/files.js'
import { uniqueName } from '../storage/write-atomic.js'
import { hold } from './holds.js'
import {
  installedVersion,
  matches,
  type Packages,
  packagesFolder,
  packagesRoot,
  placeOf,
} from './packages.js'
import { isAsBuilt, seal } from './seal.js'
import { checkedTree, installTree, rangesOf, resolveTree } from './tree.js'

/** What to install for one add-on. */
export interface PackagesRequest extends NetworkContext {
  paths: Pick<Paths, 'home'>
  id: string
  wanted: readonly Dependency[]
  /** Reproduced exactly if it matches `wanted`. Otherwise its versions are kept where they suit. */
  locked?: Packages
  /** Only this lets a script run: a lock file is not consent. */
  allowScripts?: boolean
  /** Also tries the optional dependencies that `locked` does not have. */
  optional?: boolean
}

/** Installs an add-on's packages in a folder of their own. Undefined means that it needs none. */
export async function installPackages(request: PackagesRequest): Promise<Packages | undefined> {
  const { paths, id, wanted, locked, optional, allowScripts, signal } = request
  signal?.throwIfAborted()
  const roots = wanted.filter(
    ({ name, optional: isOptional }) =>
      !isOptional || optional || (locked?.optional[name] && installedVersion(locked, name)),
  )
  if (roots.length === 0) return undefined
  const tree = checkedTree(id, locked?.tree)
  const isExact = matches(locked, wanted) && roots.every(({ name }) => tree[placeOf(name)])
  try {
    if (isExact) {
      const absent = wanted.filter((dependency) => !roots.includes(dependency))
      const packages = sealed(wanted, absent, allowScripts ?? locked?.scripts === true, tree)
      if (await reserve(packagesFolder(paths, id, packages))) return packages
    }
    return await build(request, roots, tree, isExact)
  } catch (error) {
    signal?.throwIfAborted()
    if (!isAddonError(error, 'E_NPM_FAILED')) throw unwritable(packagesRoot(paths, id), error)
    const message = `The packages of "${id}" were not installed. ${error.message}`
    throw new AddonError(error.code, message, { ...error, addon: id })
  } finally {
    await removeEmptyFolders(packagesRoot(paths, id), paths.home)
  }
}

async function build(
  request: PackagesRequest,
  roots: Dependency[],
  locked: Packages['tree'],
  isExact: boolean,
): Promise<Packages | undefined> {
  const { paths, id, wanted, allowScripts = false } = request
  const cwd = join(packagesRoot(paths, id), `.building-${uniqueName()}`)
  const npm = { ...request, cwd }
  const release = await hold(cwd, 'use')
  try {
    await mkdir(cwd, { recursive: true })
    const tree = isExact ? locked : await resolveTree(id, roots, locked, npm)
    await installTree(roots, tree, allowScripts, npm)
    const absent = wanted.filter(
      (dependency) =>
        dependency.optional &&
        !(roots.includes(dependency) && existsSync(join(cwd, placeOf(dependency.name)))),
    )
    if (absent.length === wanted.length) return undefined
    const packages = sealed(wanted, absent, allowScripts, tree)
    await seal(cwd)
    await publish(cwd, packagesFolder(paths, id, packages))
    return packages
  } finally {
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 }).catch(() => {})
    await release()
  }
}

function sealed(
  wanted: readonly Dependency[],
  absent: Dependency[],
  scripts: boolean,
  tree: Packages['tree'],
): Packages {
  const content = {
    required: rangesOf(wanted, false),
    optional: rangesOf(wanted, true),
    absent: absent.map(({ name }) => name).sort(),
    scripts,
    tree,
  }
  // Short enough for the paths of Windows.
  const digest = createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 24)
  return { digest, ...content }
}

/** Whether the folder is there, unchanged. If so, no prune takes it before the registry refers to it. */
async function reserve(dir: string): Promise<boolean> {
  const release = await hold(dir, 'install')
  if (await isAsBuilt(dir)) return true
  await release()
  return false
}

async function publish(built: string, dir: string): Promise<void> {
  await hold(dir, 'install')
  // It may be there with files that someone has edited or deleted.
  if (existsSync(dir)) {
    if (await isAsBuilt(dir)) return
    await rm(dir, { recursive: true, force: true })
  }
  await rename(built, dir).catch(async (error) => {
    // Another install of the same packages may have come first.
    if (!(await isAsBuilt(dir))) throw error
  })
}
