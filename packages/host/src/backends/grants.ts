import { AddonError } from '@addons/core'
import type { Permissions } from '@addons/core/internal/manifest'
import { type Entry, filesOf } from '../artifacts/entry.js'
import type { Library } from '../artifacts/library.js'
import type { Grant } from '../state/profile-records.js'
import { assertConfinable } from './reach.js'

/** The operator's choices about an add-on's sandbox. */
export interface SandboxChoices {
  /** Where there is no sandbox, run an add-on that needs one with the host's full rights. */
  trust?: boolean
  /** Sandbox it with no permissions, whatever it declares. It stays sandboxed until this is `false`. */
  isolate?: boolean
}

/** What its manifest asks for. The app's own code, and an add-on that cannot run, ask for nothing. */
function declaredBy(entry: Entry): Permissions | undefined {
  return filesOf(entry) && !entry.passive ? entry.manifest?.permissions : undefined
}

/** What an add-on may do in its sandbox. Undefined if it runs in the host's process. */
export function confinedTo(entry: Entry, grant: Grant): Permissions | undefined {
  if (grant.trust || !filesOf(entry) || entry.passive) return undefined
  const declared = declaredBy(entry)
  return grant.isolate ? select(declared, grant.permissions, true) : declared
}

/** Whether this version would have a right that was not granted. */
export function exceeds(entry: Entry, grant: Grant): boolean {
  return !grant.isolate && asksForMore(entry, grant)
}

/** Whether its manifest asks for more than was granted. One that drops its permissions asks for all. */
export function asksForMore(entry: Entry, { permissions, isolate }: Grant): boolean {
  if (!permissions || entry.passive) return false
  const declared = declaredBy(entry)
  return declared ? Object.keys(select(declared, permissions, false)).length > 0 : !isolate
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
  const permissions = declaredBy(entry)
  return grant.isolate || !permissions || exceeds(entry, grant) ? grant : { ...grant, permissions }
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
  const permissions = choices.isolate ? {} : (declaredBy(entry) ?? (isolate && {}))
  if (!permissions) return {}
  const grant: Grant = isolate ? { permissions, isolate } : { permissions }
  const absence = await missingSandbox(entry, !isolate, library)
  if (absence && choices.trust && !isolate) return { ...grant, trust: true }
  if (absence) throw absence
  assertConfinable(files, permissions, library.place.home)
  return grant
}

/** Why an add-on cannot be sandboxed here, if that is so. */
export async function missingSandbox(
  { id, type }: Entry,
  mayTrust: boolean,
  library: Library,
): Promise<AddonError | undefined> {
  const { sandboxPresence } = await import('../sandbox/presence.js')
  const reason = `the type ${type} is the app's own, and its kind names no module for a sandbox to import`
  const presence = library.kinds.isImportable(type)
    ? await sandboxPresence(library.place.home?.cache)
    : { present: false, reason, fix: 'Give the kind a "module".' }
  if (presence.present) return undefined
  const message = `${id} needs a sandbox, and there is none: ${presence.reason}`
  return new AddonError('E_NO_SANDBOX', message, {
    hint: presence.fix + (mayTrust ? "\nOr run it with this program's full rights." : ''),
    fixes: mayTrust ? [{ action: 'trust', addon: id }] : [],
    addon: id,
  })
}

/** Those of `wanted` that are, or are not, among `granted`. */
function select(wanted: Permissions = {}, granted: Permissions = {}, among: boolean): Permissions {
  const lists = Object.entries(wanted).map(([kind, items]) => {
    const given = granted[kind as keyof Permissions] ?? []
    return [kind, items.filter((item) => given.includes(item) === among)] as const
  })
  return Object.fromEntries(lists.filter(([, items]) => items.length > 0))
}
