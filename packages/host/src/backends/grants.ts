import { AddonError, type PermissionKind } from '@addons/core'
import type { Permissions } from '@addons/core/internal/manifest'
import { type Entry, filesOf, hasNoCode } from '../artifacts/entry.js'
import type { Library } from '../artifacts/library.js'
import { EARLIER_SOURCE } from '../registry/addon-files.js'
import type { Grant } from '../state/profile-records.js'
import { assertConfinable } from './reach.js'

/** The operator's choices about an add-on's sandbox. */
export interface SandboxChoices {
  /** Give it the host's full rights, if it declares no permissions or there is no sandbox. */
  trust?: boolean
  /** Sandbox it with no permissions, whatever it declares. It stays sandboxed until this is `false`. */
  isolate?: boolean
}

/** What its manifest asks for. The app's own code, and an add-on that cannot run, ask for nothing. */
function declaredBy(entry: Entry): Permissions | undefined {
  return filesOf(entry) && !entry.passive ? entry.manifest?.permissions : undefined
}

/** The source of other people's code that declares nothing. It is confined unless that is trusted. */
function sourceToTrust(entry: Entry): string | undefined {
  return entry.passive || declaredBy(entry) ? undefined : entry.installed?.sourceId
}

/** What a version is to run with, once that is agreed to. Undefined stands for the host's rights. */
function wantedBy(entry: Entry, { trusted }: Grant): Permissions | undefined {
  const source = sourceToTrust(entry)
  return source && !trusted?.includes(source) ? {} : declaredBy(entry)
}

/** `grant`, with trust in the source of this version if it has a use for that. */
export function trusting(entry: Entry, grant: Grant): Grant {
  const source = sourceToTrust(entry)
  if (!source || grant.isolate || grant.trusted?.includes(source)) return grant
  // The source before this one stays trusted, for a rollback.
  return { ...grant, trusted: [...(grant.trusted?.slice(-1) ?? []), source] }
}

/** The grant of an enabled add-on. One that was enabled before the rule of trust keeps its rights. */
export function withEarlierRights(entry: Entry, stored: Grant): Grant {
  const isEarlier = sourceToTrust(entry) === EARLIER_SOURCE && !stored.permissions
  return isEarlier ? trusting(entry, stored) : stored
}

/** The value of `Grant.trust` that holds for this version. */
function trustFor({ installed }: Entry): string | true {
  const source = installed?.sourceId
  return source === undefined || source === EARLIER_SOURCE ? true : source
}

/** Whether it declares permissions, and its source was trusted to do without a sandbox. */
function isExempt(entry: Entry, { trust }: Grant): boolean {
  return declaredBy(entry) !== undefined && trust === trustFor(entry)
}

/** What an add-on may do in its sandbox. Undefined if it runs in the host's process. */
export function confinedTo(entry: Entry, grant: Grant): Permissions | undefined {
  const declared = declaredBy(entry)
  if (isExempt(entry, grant) || !filesOf(entry) || entry.passive) return undefined
  const own = grant.isolate ? select(declared, grant.permissions, true) : wantedBy(entry, grant)
  if (!own || !(grant.granted || grant.revoked)) return own
  return select(union(own, grant.granted), grant.revoked, false)
}

/** `grant`, with one permission given or taken away. */
export function withPermission(
  entry: Entry,
  { granted, revoked, ...rest }: Grant,
  kind: PermissionKind,
  value: string,
  allowed: boolean,
): Grant {
  const one = { [kind]: [value] }
  const isOwn = confinedTo(entry, rest)?.[kind]?.includes(value) === true
  const changes = Object.entries({
    granted: allowed && !isOwn ? union(granted, one) : select(granted, one, false),
    revoked: !allowed && isOwn ? union(revoked, one) : select(revoked, one, false),
  })
  return {
    ...rest,
    ...Object.fromEntries(changes.filter(([, lists]) => Object.keys(lists).length > 0)),
  }
}

/** A grant that was worked out before consent, with what the operator has changed by hand since. */
export function rebased(grant: Grant, stored: Grant, { isolate }: SandboxChoices): Grant {
  if (isolate) return grant
  if (stored.isolate && !grant.isolate && isolate === undefined) return stored
  const { granted: _granted, revoked: _revoked, ...rest } = grant
  const { granted, revoked } = stored
  return { ...rest, ...(granted && { granted }), ...(revoked && { revoked }) }
}

/** Whether this version would have a right that was not granted. */
export function exceeds(entry: Entry, grant: Grant): boolean {
  return !grant.isolate && asksForMore(entry, grant)
}

/** Whether its manifest asks for more than was granted. One that drops its permissions asks for all. */
export function asksForMore(entry: Entry, grant: Grant): boolean {
  const { permissions, isolate } = grant
  if (!permissions || entry.passive) return false
  const wanted = wantedBy(entry, grant)
  return wanted ? Object.keys(select(wanted, permissions, false)).length > 0 : !isolate
}

/** Refuses a version that has not been agreed to. */
export function assertGranted(entry: Entry, grant: Grant): void {
  if (!exceeds(entry, grant)) return
  const { id } = entry
  const change = declaredBy(entry) ? 'asks for more permissions' : 'has dropped its permissions'
  throw new AddonError('E_CONSENT_REQUIRED', `${id} ${change} since it was enabled`, {
    hint: 'Enabling it again shows what it would get, and asks.',
    fixes: [{ action: 'enable', addon: id }],
    addon: id,
  })
}

/** The grant of a version that asks for no more than `grant` gives, so that going back asks again. */
export function narrowed(entry: Entry, grant: Grant): Grant {
  const permissions = wantedBy(entry, grant)
  if (grant.isolate || !permissions || exceeds(entry, grant)) return grant
  const { trust, ...rest } = grant
  return { ...(isExempt(entry, grant) ? grant : rest), permissions }
}

/** What agreeing to run this version would grant. It throws if that cannot be enforced. */
export async function proposeGrant(
  entry: Entry,
  stored: Grant,
  choices: SandboxChoices,
  library: Library,
): Promise<Grant> {
  const { id } = entry
  const files = filesOf(entry)
  if (choices.isolate && !files) {
    throw new AddonError('E_USAGE', `${id} is part of the app, and cannot be isolated`, {
      hint: 'Install it from a folder of its own.',
      addon: id,
    })
  }
  if (!files) return {}
  const isolate = choices.isolate ?? stored.isolate
  const { permissions: _permissions, isolate: _isolate, trust: _trust, ...lasting } = stored
  let kept: Grant = choices.isolate ? {} : lasting
  if (choices.trust && !isolate) kept = trusting(entry, kept)
  const permissions = choices.isolate ? {} : (wantedBy(entry, kept) ?? (isolate && {}))
  if (!permissions) return kept
  const grant: Grant = { ...kept, permissions, ...(isolate && { isolate }) }
  // Files that are only read, such as skills, need no sandbox to be there.
  if (!isolate && sourceToTrust(entry) && hasNoCode(entry)) return grant
  const absence = await missingSandbox(entry, confinedTo(entry, grant), !isolate, library)
  if (absence && (choices.trust || isExempt(entry, stored)) && !isolate)
    return { ...grant, trust: trustFor(entry) }
  if (absence) throw absence
  assertConfinable(files, permissions, library.place.home)
  return grant
}

/** Why an add-on cannot be sandboxed here, if that is so. */
export async function missingSandbox(
  { id, type }: Entry,
  permissions: Permissions | undefined,
  mayTrust: boolean,
  library: Library,
): Promise<AddonError | undefined> {
  const { noSandbox, sandboxPresence } = await import('../sandbox/presence.js')
  const reason = `the type ${type} is the app's own, and its kind names no module for a sandbox to import`
  const presence = library.kinds.isImportable(type)
    ? await sandboxPresence(library.place.home?.cache, permissions?.run)
    : { present: false, reason, fix: 'Give the kind a "module".' }
  return presence.present ? undefined : noSandbox(id, presence, mayTrust)
}

/** All that is in either. */
function union(one: Permissions = {}, other: Permissions = {}): Permissions {
  const kinds = Object.keys({ ...one, ...other }) as (keyof Permissions)[]
  const both = (kind: keyof Permissions): string[] => [...(one[kind] ?? []), ...(other[kind] ?? [])]
  return Object.fromEntries(kinds.map((kind) => [kind, [...new Set(both(kind))]]))
}

/** Those of `wanted` that are, or are not, among `granted`. */
export function select(
  wanted: Permissions = {},
  granted: Permissions = {},
  among: boolean,
): Permissions {
  const lists = Object.entries(wanted).map(([kind, items]) => {
    const given = granted[kind as keyof Permissions] ?? []
    return [kind, items.filter((item) => given.includes(item) === among)] as const
  })
  return Object.fromEntries(lists.filter(([, items]) => items.length > 0))
}
