// What must hold, and be agreed to, before an add-on is enabled. None of its code runs here.
import { isDeepStrictEqual } from 'node:util'
import { AddonError, isStaticType, type MaybePromise } from '@addons/core'
import { registrationOf } from '@addons/core/kernel'
import { type Entry, filesOf } from '../artifacts/entry.js'
import { asksForMore, proposeGrant, type SandboxChoices } from '../backends/grants.js'
import { assertConfinable } from '../backends/reach.js'
import type { ConsentRequest } from '../install/types.js'
import type { Grant } from '../state/profile-records.js'
import { grantOf, type TenantParts } from '../tenant/parts.js'
import { describeAddon } from './listing.js'

/** How to enable an add-on. */
export interface EnableOptions extends SandboxChoices {
  /** Asked once every check has passed, before any code runs. Without it, the call is the consent. */
  consent?(request: Pick<ConsentRequest, 'action' | 'addon'>): MaybePromise<boolean>
  /** Cancels before the next add-on is loaded. */
  signal?: AbortSignal
}

/** What agreeing to run this version would grant. It throws if a sandbox could not keep to that. */
export async function grantFor(
  parts: TenantParts,
  entry: Entry,
  choices: SandboxChoices,
): Promise<Grant> {
  const { home } = parts.library.place
  const grant = await proposeGrant(entry, grantOf(parts, entry.id), choices, home)
  const files = filesOf(entry)
  if (files && grant.permissions && !grant.trust) assertConfinable(files, grant.permissions, home)
  return grant
}

/** Every check that needs none of the add-on's code. */
export async function assertMayEnable({ library, gate }: TenantParts, entry: Entry): Promise<void> {
  gate.assertAllows(entry.id)
  if (entry.problem) throw entry.problem
  if (entry.manifest) registrationOf(entry.manifest)
  if (!isStaticType(entry.type)) await library.kinds.get(entry)
}

/** The grant to store, unless it is enabled with the right one. A tenant runs with the operator's. */
export async function newGrant(
  parts: TenantParts,
  entry: Entry,
  isEnabled: boolean,
  options: EnableOptions,
): Promise<Grant | undefined> {
  const { operator, gate, profile } = parts
  const { trust, isolate } = options
  if (operator && isolate !== undefined) {
    throw new AddonError('E_USAGE', `A tenant cannot choose how ${entry.id} is sandboxed`, {
      hint: 'Pass isolate to the enable() of the host itself.',
    })
  }
  if (operator || entry.problem || gate.refusal(entry.id)) return undefined
  if (!isEnabled) return grantFor(parts, entry, options)
  const stored = profile.grant(entry.id)
  if (isolate === undefined && !trust && !asksForMore(entry, stored)) return undefined
  const grant = await grantFor(parts, entry, { isolate, trust: trust ?? stored.trust })
  return isDeepStrictEqual(grant, stored) ? undefined : grant
}

/** Throws if the caller's `consent` declines. */
export async function askToEnable(
  parts: TenantParts,
  entry: Entry,
  grant: Grant | undefined,
  { consent }: EnableOptions,
): Promise<void> {
  if (!consent || isStaticType(entry.type)) return
  const addon = describeAddon(parts, entry, false, grant)
  if (await consent({ action: 'enable', addon })) return
  throw new AddonError('E_DECLINED', `Enabling ${entry.id} was declined`, {
    hint: 'Nothing was changed.',
    addon: entry.id,
  })
}
