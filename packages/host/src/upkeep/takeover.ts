// Whether a new version may be someone else's code, which would get what is stored under its id.

import { isRecord, own } from '@addons/core/internal'
import { isRemote, isSameSource, restored, sourceOf, stored } from '../install/origin.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { describeSource } from '../sources/parse.js'
import type { SecretsRecord } from '../state/profile-records.js'
import { secretFiles } from '../state/secret-files.js'
import { addonKey } from '../storage/addon-keys.js'
import { readRecord } from '../storage/files.js'
import { type Format, type Versioned, versioned } from '../storage/format.js'
import type { UpkeepContext } from './work.js'

type Holder = Partial<Pick<AddonFiles, 'origin' | 'provenance' | 'digest' | 'signer'>>

/** The add-on that had an id until it was removed, and the generation that the removal began. */
type Removed = Holder & { generation?: number }

const REMOVED: Format<Removed> = {
  version: 1,
  empty: () => ({}),
  check: ({ origin = {} }) => (isRecord(origin) ? undefined : '"origin" must be an object'),
}

/** What a new version would take over from another source. */
export interface Takeover {
  /** That source, in words, unless it is not known. */
  from: string | undefined
  /** Whether the operator or a tenant has a secret stored for the id, in any profile. */
  secrets: boolean
}

/** Keeps the origin of an add-on that was just removed, for its secrets stay. A purge deletes both. */
export async function rememberOrigin(context: UpkeepContext, addon: AddonFiles): Promise<void> {
  const { library } = context.supervisor
  const { id, digest, signer } = addon
  const whence = stored(addon, library.place.paths.home)
  const generation = library.generation(id)
  // Without the record, the next install only asks where it need not.
  await removedRecord(context, id)
    .update(() => ({ ...whence, digest, signer, generation }))
    .catch(() => {})
}

/** Undefined if the version needs no question. `previous` is what is installed now. */
export async function takeoverBy(
  context: UpkeepContext,
  candidate: AddonFiles,
  previous: AddonFiles | undefined,
): Promise<Takeover | undefined> {
  const holder = previous ?? (await lastHolder(context, candidate.id))
  // An install checks the signer of what is installed, but not that of what was removed.
  const lostSigner = previous || holder?.signer === candidate.signer ? undefined : holder?.signer
  if (holder && !lostSigner && isSameSource(holder, candidate)) return undefined
  const isFar = [holder?.origin, candidate.origin].some(isRemote)
  // Where a folder or a file lies says nothing of whose it is, but the same files are the same code.
  if (!isFar && candidate.digest && candidate.digest === holder?.digest) return undefined
  const secrets = await hasSecrets(context, candidate.id, holder !== undefined)
  if (!secrets && !(previous && isFar)) return undefined
  const from = previous ? sourceOf(previous) : holder?.origin && describeSource(holder.origin)
  return { from: from && lostSigner ? `${from} (signed by ${lostSigner})` : from, secrets }
}

async function lastHolder(context: UpkeepContext, id: string): Promise<Holder | undefined> {
  const { library } = context.supervisor
  const record = await removedRecord(context, id)
    .get()
    .catch(() => undefined)
  // Another profile may have installed and removed something else under this id since.
  if (record?.generation !== library.generation(id)) return undefined
  return {
    ...restored(record, library.place.paths.home),
    digest: record.digest,
    signer: record.signer,
  }
}

/** `ifUnreadable` is the answer for a tenant whose record is damaged. */
async function hasSecrets(
  { supervisor, storage }: UpkeepContext,
  id: string,
  ifUnreadable: boolean,
): Promise<boolean> {
  const { place, journal } = supervisor.library
  // Profiles share the installed add-ons, so the new code would get the secrets of each.
  const reads: (() => Promise<SecretsRecord | undefined>)[] =
    place.home && !journal.isShared
      ? (await secretFiles(place.home.home)).map((file) => () => readRecord(file))
      : []
  for (const name of new Set([supervisor.name, ...(await storage.tenants())]))
    reads.push(() => storage.tenant(name).get<SecretsRecord>('secrets'))
  for (const read of reads) {
    const has = await read().then(
      (record) => Object.keys(own(record?.secrets, id) ?? {}).length > 0,
      () => ifUnreadable,
    )
    if (has) return true
  }
  return false
}

function removedRecord({ supervisor }: UpkeepContext, id: string): Versioned<Removed> {
  return versioned(supervisor.store, addonKey(id, 'origin'), REMOVED)
}
