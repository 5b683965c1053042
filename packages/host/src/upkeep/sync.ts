import { AddonError, isAddonError } from '@addons/core'
import { homeEntry } from '../artifacts/entry.js'
import { assertLocked } from '../install/dependencies.js'
import { assertPresent, isRemote, isSamePlace, restored, sourceOf } from '../install/origin.js'
import { compare } from '../install/scanner.js'
import { checkSigner } from '../install/verify.js'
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
import { askConsent, consentRequest } from '../supervisor/admission.js'
import { install } from './install.js'
import { hasIntactPackages, providePackages, wantedBy } from './packages.js'
import type { SyncOptions, SyncOutcome } from './types.js'
import { forEachAddon, installedAddons, passOn, type UpkeepContext } from './work.js'

type Listed = LockEntry & { id: string }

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
    Object.entries(lock.addons).map(([id, entry]) => ({ ...entry, id })),
    options,
    async (entry): Promise<SyncOutcome> => {
      const { id, version } = entry
      return { id, status: await syncOne(context, entry, installed.get(id), options), version }
    },
    ({ id, version }, error): SyncOutcome => ({ id, status: 'failed', version, error }),
  )
  const unlisted = [...installed.values()]
    .filter(({ id }) => !Object.hasOwn(lock.addons, id))
    .map(({ id, version }): SyncOutcome => ({ id, status: 'unlisted', version }))
  return [...listed, ...unlisted].sort((a, b) => compare(a.id, b.id))
}

async function syncOne(
  context: UpkeepContext,
  entry: Listed,
  current: AddonFiles | undefined,
  options: SyncOptions,
): Promise<SyncOutcome['status']> {
  const { scanner } = context.supervisor.library
  const isListed = current !== undefined && isTheOneListed(current, entry)
  const isIntact =
    isListed &&
    (await scanner.verify(current).then(
      () => true,
      (error) => (isAddonError(error) ? false : Promise.reject(error)),
    ))
  if (current && isIntact) {
    return (await repairPackages(context, current, entry, options)) ? 'repaired' : 'present'
  }
  await installEntry(context, entry, current, options)
  if (!current) return 'installed'
  // An install keeps packages that are already here, whose scripts may not have run.
  const fresh = await scanner.find(entry.id)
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
  if (locked === addon.packages && (await hasIntactPackages(addon, options.allowScripts)))
    return false
  const wanted = await wantedBy(context, addon)
  assertLocked(addon.id, locked, wanted)
  await providePackages(context, addon, { wanted, locked }, options)
  return true
}

async function installEntry(
  context: UpkeepContext,
  entry: Listed,
  current: AddonFiles | undefined,
  options: SyncOptions,
): Promise<void> {
  const { supervisor } = context
  const { id, type, version, sha256 } = entry
  const locked = { origin: entry.source, provenance: lockedProvenance(entry) }
  const { origin: source, provenance } = restored(locked, supervisor.library.place.paths.home)
  assertPresent(id, source)
  if (!options.force) checkSigner(entry.signer, current)
  const isListed = current !== undefined && isTheOneListed(current, entry)
  // The install is forced, and so will not ask unless there are secrets.
  const isMoved =
    current && [current.origin, source].some(isRemote) && !isSamePlace(current.origin, source)
  if (isMoved) {
    const change = { source: describeSource(source), replaces: sourceOf(current), digest: sha256 }
    const question = await consentRequest(supervisor, 'replace', homeEntry(current))
    await askConsent({ ...question, ...change }, options)
  }
  await install(context, source, {
    // On a new machine, the lock is the only record of whose the secrets are.
    isSourceAgreed: isMoved || (!current && supervisor.library.generation(id) === 0),
    ...passOn(id, options),
    force: true,
    sha256,
    expect: { id, type, version, signer: entry.signer },
    packages: packagesFor(entry, current?.packages),
    provenance: isListed ? current.provenance : provenance,
  }).catch((error) => {
    const isOther = isAddonError(error, 'E_SOURCE_MISMATCH')
    if (!isOther && !isAddonError(error, 'E_PIN_MISMATCH')) throw error
    const message = isOther
      ? `The lock no longer matches the files of its source: ${error.message}`
      : `${describeSource(source)} no longer has the files of ${id} ${version} that the lock pins`
    throw new AddonError(error.code, message, {
      hint: 'Find out why they changed, before you accept them.',
      fixes: [{ action: 'reinstall', addon: id }],
      cause: error,
    })
  })
}

/** Where a folder or file is differs among machines, so only a remote source must be the same. */
function isTheOneListed({ origin, digest, linked }: AddonFiles, entry: LockEntry): boolean {
  if (linked || !origin || digest !== entry.sha256) return false
  return !isRemote(entry.source) || canonical(origin) === canonical(entry.source)
}
