// What the operator is told that a version would get, beside its permissions, and which of it is new.

import { isDeepStrictEqual } from 'node:util'
import type { Implication } from '@addons/core/internal'
import type { Permissions } from '@addons/core/internal/manifest'
import { type Entry, filesOf } from '../artifacts/entry.js'
import type { ConsentDetail } from '../artifacts/library.js'
import { confinedTo, select } from '../backends/grants.js'
import { beyond, impliedBy } from '../backends/implications.js'
import type { Grant } from '../state/profile-records.js'
import type { Supervisor } from './supervisor.js'

/** An implication, as a consent request shows it. */
export type ShownImplication = Implication & {
  /** With `provider`, the enabled add-on whose place it would take. */
  replaces?: string
  /** Set if the add-on is enabled, and has not had this so far. */
  isNew?: true
}

/** What a question about running a version says of it. */
export interface Disclosure {
  /**
   * What its contributions imply. That is `everything` if it has the host's rights, or does not load
   * in a sandbox with no permissions, which is where this is learnt.
   */
  implies: ShownImplication[]
  /** If the add-on is enabled, those of `addon.permissions` that it has not had so far. */
  newPermissions?: Permissions
}

/** A version that has passed its checks. A named tenant has no grant of its own. */
interface Admitted {
  grant?: Grant
  asks: boolean
}

const EVERYTHING: Implication[] = [{ kind: 'everything' }]

/** Adds to a grant what the version's contributions imply. More than before needs consent. */
export async function withImplications(
  supervisor: Supervisor,
  entry: Entry,
  { grant, asks }: Admitted,
  { enabled, by, signal }: { enabled: boolean; by: 'enable' | 'install'; signal?: AbortSignal },
): Promise<Admitted> {
  if (!grant) return { asks }
  const { implies: _, ...rights } = grant
  const agreed = enabled ? supervisor.grant(entry.id).implies : undefined
  // An enabled add-on that has no list was agreed to with no limit.
  if (!confinedTo(entry, grant) || (enabled && !agreed)) return { grant: rights, asks }
  const found = await (await import('../backends/probe.js')).probe(supervisor, entry, signal)
  if (found) {
    const added = beyond(found, agreed ?? [])
    const implies = [...(agreed ?? []), ...added]
    return { grant: { ...rights, implies }, asks: asks || added.length > 0 }
  }
  // An update that is merely broken must fail with its own error. One that hides something is held to the list.
  const files = filesOf(entry)
  const wasRefused =
    files !== undefined &&
    beyond(supervisor.library.records.refused(files), agreed ?? []).length > 0
  if (agreed && by === 'install' && !wasRefused)
    return { grant: { ...rights, implies: agreed }, asks }
  return { grant: rights, asks: true }
}

/** What to say of a version that would run with `grant`. */
export async function disclose(
  supervisor: Supervisor,
  entry: Entry,
  grant: Grant = supervisor.grant(entry.id),
  enabled = false,
): Promise<Disclosure> {
  const stored = supervisor.grant(entry.id)
  const permissions = confinedTo(entry, grant)
  const all = entry.passive ? [] : ((permissions && grant.implies) ?? EVERYTHING)
  const agreed = stored.implies ?? all
  const holders = await holdersBelow(supervisor, entry)
  const implies = all.map((one): ShownImplication => {
    const isHeld = ({ implied }: Holder): boolean => beyond([one], implied).length === 0
    const replaces = one.kind === 'provider' ? holders.findLast(isHeld)?.id : undefined
    const isNew = enabled && beyond([one], agreed).length > 0
    return { ...one, ...(replaces && { replaces }), ...(isNew && { isNew }) }
  })
  if (!enabled || !permissions || !stored.permissions) return { implies }
  return {
    implies,
    newPermissions: select(select(permissions, stored.permissions, false), stored.granted, false),
  }
}

/** What the features say of a version and not of `previous`, such as another command for a server. */
export async function newDetails(
  { library }: Supervisor,
  entry: Entry,
  grant: Grant | undefined,
  previous: Entry,
): Promise<ConsentDetail[]> {
  const sandboxed = confinedTo(entry, grant ?? {}) !== undefined
  const agreed = await library.detailsOf(previous, sandboxed)
  const lines = await library.detailsOf(entry, sandboxed)
  return lines.filter((line) => !agreed.some((one) => isDeepStrictEqual(one, line)))
}

type Holder = { id: string; implied: Implication[] }

/** The enabled add-ons that it ranks after, and so would be chosen over. */
async function holdersBelow({ kernel, library }: Supervisor, entry: Entry): Promise<Holder[]> {
  if (entry.passive) return []
  const kind = await library.kinds.get(entry)
  return kernel.slots.all
    .filter(({ registration }) => (registration.rank ?? '') < entry.rank)
    .map(({ id, contributions }) => ({ id, implied: impliedBy(contributions, kernel, kind) }))
}
