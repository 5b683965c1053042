import { AddonError, isAddonError } from '@addons/core'
import type { Installed } from '../install/installed.js'
import { isRemote, restoredOrigin } from '../install/origin.js'
import { canonical, lockedProvenance, packagesFor } from '../lock/entry.js'
import { type LockEntry, lockPath, readLock } from '../lock/format.js'
import { describeSource } from '../sources/parse.js'
import { hasPackages, providePackages, wantedBy } from './packages.js'
import type { SyncOptions, SyncOutcome } from './types.js'
import { byId, forEachAddon, installedAddons, passOn, type Workshop } from './work.js'

/** Makes the home hold what its lock lists. It enables nothing, and removes nothing. */
export async function sync(workshop: Workshop, options: SyncOptions): Promise<SyncOutcome[]> {
  const { paths } = workshop.parts.shelf.place
  // The scan comes first, for it finishes the lock of a process that was killed.
  const installed = new Map((await installedAddons(workshop)).map((addon) => [addon.id, addon]))
  const lock = await readLock(paths)
  if (!lock) {
    throw new AddonError('E_FILE_UNREADABLE', `There is no ${lockPath(paths)} to sync from`, {
      hint: 'Copy one there, or choose another home with --home. Any install writes one.',
    })
  }
  const listed = await forEachAddon(
    workshop,
    Object.entries(lock.addons).map(([id, entry]) => ({ id, entry })),
    options,
    async ({ id, entry }): Promise<SyncOutcome> => {
      const status = await syncOne(workshop, id, entry, installed.get(id), options)
      return { id, status, version: entry.version }
    },
    ({ id, entry }, error) => ({ id, status: 'failed', version: entry.version, error }),
  )
  const unlisted = [...installed.values()]
    .filter(({ id }) => !Object.hasOwn(lock.addons, id))
    .map(({ id, version }): SyncOutcome => ({ id, status: 'unlisted', version }))
  return [...listed, ...unlisted].sort(byId)
}

async function syncOne(
  workshop: Workshop,
  id: string,
  entry: LockEntry,
  current: Installed | undefined,
  options: SyncOptions,
): Promise<SyncOutcome['status']> {
  const { type, version, sha256 } = entry
  const source = restoredOrigin(entry.source, workshop.parts.shelf.place.paths.home)
  const packages = packagesFor(entry, current?.packages)
  const isListed = current !== undefined && isTheOneListed(current, entry)

  if (isListed && (await isIntact(workshop, current))) {
    const isSame = packages === current.packages
    if (isSame && (await hasPackages(workshop, current, options))) return 'present'
    const wanted = await wantedBy(workshop, current)
    await providePackages(workshop, current, { wanted, locked: packages }, options)
    return 'repaired'
  }
  await workshop.installation
    .install(source, {
      ...passOn(id, options),
      force: true,
      sha256,
      expect: { id, type, version },
      packages,
      provenance: isListed ? current.provenance : lockedProvenance(entry),
    })
    .catch((error) => {
      if (!isAddonError(error, 'E_PIN_MISMATCH')) throw error
      const message = `${describeSource(source)} no longer has the files of ${id} ${version} that the lock pins`
      throw new AddonError(error.code, message, {
        hint: 'Find out why they changed. To accept them, run "addons install <source> --force".',
        cause: error,
      })
    })
  if (!current) return 'installed'
  return isListed ? 'repaired' : 'replaced'
}

/** Where a folder or file is differs among machines, so only a remote source must be the same. */
function isTheOneListed({ origin, digest, linked }: Installed, entry: LockEntry): boolean {
  if (linked || !origin || digest !== entry.sha256) return false
  return !isRemote(entry.source) || canonical(origin) === canonical(entry.source)
}

async function isIntact({ parts }: Workshop, addon: Installed): Promise<boolean> {
  try {
    await parts.shelf.inventory.verify(addon)
    return true
  } catch (error) {
    if (isAddonError(error)) return false
    throw error
  }
}
