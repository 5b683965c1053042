import { AddonError, type Advice, isAddonError } from '@addons/core/internal'
import { matches } from '../dependencies/packages.js'
import {
  isRemote,
  isSamePlace,
  restoredOrigin,
  restoredProvenance,
  sourceOf,
} from '../install/origin.js'
import type { AddonFiles } from '../registry/addon-files.js'
import {
  canonical,
  type LockEntry,
  lockedProvenance,
  lockPath,
  packagesFor,
  readLock,
} from '../registry/lock.js'
import { describeSource } from '../sources/parse.js'
import { askAbout } from './consent.js'
import { install } from './install.js'
import { assertPresent } from './local-source.js'
import { hasIntactPackages, providePackages, wantedBy } from './packages.js'
import type { SyncOptions, SyncOutcome } from './types.js'
import { byId, forEachAddon, installedAddons, passOn, type UpkeepContext } from './work.js'

/** Makes the home hold what its lock lists. It enables nothing, and removes nothing. */
export async function sync(context: UpkeepContext, options: SyncOptions): Promise<SyncOutcome[]> {
  const { paths } = context.supervisor.library.place
  // The scan comes first, for it finishes the lock of a process that was killed.
  const installed = new Map((await installedAddons(context)).map((addon) => [addon.id, addon]))
  const lock = await readLock(paths)
  if (!lock) {
    throw new AddonError('E_FILE_UNREADABLE', `There is no ${lockPath(paths)} to sync from`, {
      hint: 'Copy one there, or choose another home. Any install writes one.',
    })
  }
  const listed = await forEachAddon(
    Object.entries(lock.addons).map(([id, entry]) => ({ id, entry })),
    options,
    async ({ id, entry }): Promise<SyncOutcome> => {
      const status = await syncOne(context, id, entry, installed.get(id), options)
      return { id, status, version: entry.version }
    },
    ({ id, entry }, error): SyncOutcome => ({
      id,
      status: 'failed',
      version: entry.version,
      error,
    }),
  )
  const unlisted = [...installed.values()]
    .filter(({ id }) => !Object.hasOwn(lock.addons, id))
    .map(({ id, version }): SyncOutcome => ({ id, status: 'unlisted', version }))
  return [...listed, ...unlisted].sort(byId)
}

async function syncOne(
  context: UpkeepContext,
  id: string,
  entry: LockEntry,
  current: AddonFiles | undefined,
  options: SyncOptions,
): Promise<SyncOutcome['status']> {
  const isListed = current !== undefined && isTheOneListed(current, entry)
  if (isListed && (await isIntact(context, current))) {
    return (await repairPackages(context, current, entry, options)) ? 'repaired' : 'present'
  }
  await installEntry(context, id, entry, current, options)
  if (!current) return 'installed'
  // An install uses packages that are already here without looking into them.
  const fresh = await context.supervisor.library.scanner.find(id)
  if (fresh) await repairPackages(context, fresh, entry, options)
  return isListed ? 'repaired' : 'replaced'
}

/** False if they needed nothing. */
async function repairPackages(
  context: UpkeepContext,
  addon: AddonFiles,
  entry: LockEntry,
  options: SyncOptions,
): Promise<boolean> {
  const locked = packagesFor(entry, addon.packages)
  if (locked === addon.packages && (await hasIntactPackages(context, addon, options))) return false
  const wanted = await wantedBy(context, addon)
  if (!matches(locked, wanted)) {
    const message = `The lock's packages for ${addon.id} are not those that it asks for`
    throw new AddonError('E_DEPENDENCY_INVALID', message, {
      hint: 'Restore addons.lock from version control, or lock them afresh.',
      fixes: [{ action: 'reinstall', addon: addon.id }],
    })
  }
  await providePackages(context, addon, { wanted, locked }, options)
  return true
}

async function installEntry(
  context: UpkeepContext,
  id: string,
  entry: LockEntry,
  current: AddonFiles | undefined,
  options: SyncOptions,
): Promise<void> {
  const { type, version, sha256 } = entry
  const { home } = context.supervisor.library.place.paths
  const source = restoredOrigin(entry.source, home)
  assertPresent(id, source)
  const isListed = current !== undefined && isTheOneListed(current, entry)
  // The install is forced, and so will not ask before someone else's code gets these secrets.
  if (current && [current.origin, source].some(isRemote) && !isSamePlace(current.origin, source)) {
    const change = { source: describeSource(source), replaces: sourceOf(current), digest: sha256 }
    await askAbout(context, current, { action: 'replace', ...change }, options)
  }
  await install(context, source, {
    ...passOn(id, options),
    force: true,
    sha256,
    expect: { id, type, version },
    packages: packagesFor(entry, current?.packages),
    provenance: isListed ? current.provenance : restoredProvenance(lockedProvenance(entry), home),
  }).catch((error) => {
    const advice: Advice = {
      hint: 'Find out why they changed, before you accept them.',
      fixes: [{ action: 'reinstall', addon: id }],
    }
    if (isAddonError(error, 'E_SOURCE_MISMATCH')) {
      const message = `The lock no longer matches the files of its source: ${error.message}`
      throw new AddonError(error.code, message, { ...advice, cause: error })
    }
    if (!isAddonError(error, 'E_PIN_MISMATCH')) throw error
    const message = `${describeSource(source)} no longer has the files of ${id} ${version} that the lock pins`
    throw new AddonError(error.code, message, { ...advice, cause: error })
  })
}

/** Where a folder or file is differs among machines, so only a remote source must be the same. */
function isTheOneListed({ origin, digest, linked }: AddonFiles, entry: LockEntry): boolean {
  if (linked || !origin || digest !== entry.sha256) return false
  return !isRemote(entry.source) || canonical(origin) === canonical(entry.source)
}

async function isIntact({ supervisor }: UpkeepContext, addon: AddonFiles): Promise<boolean> {
  try {
    await supervisor.library.scanner.verify(addon)
    return true
  } catch (error) {
    if (isAddonError(error)) return false
    throw error
  }
}
