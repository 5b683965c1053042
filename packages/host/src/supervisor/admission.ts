// What must hold, and be agreed to, before a version runs. None of its code runs here.

import { isDeepStrictEqual } from 'node:util'
import { AddonError, type MaybePromise, untilAborted } from '@addons/core/internal'
import { registrationOf } from '@addons/core/internal/kernel'
import type { Entry } from '../artifacts/entry.js'
import type { ConsentDetail } from '../artifacts/library.js'
import {
  asksForMore,
  exceeds,
  narrowed,
  proposeGrant,
  type SandboxChoices,
} from '../backends/grants.js'
import { sourceOf } from '../install/origin.js'
import type { InstallProgress } from '../install/types.js'
import type { Grant } from '../state/profile-records.js'
import { offerDeno } from './deno-offer.js'
import { type Disclosure, disclose } from './disclosure.js'
import { type AddonInfo, describeAddon } from './listing.js'
import type { Supervisor } from './supervisor.js'

/**
 * Something that an install is about to do, which the operator may want to refuse. The actions
 * `enable` and `permissions` come with `implies`.
 */
export interface ConsentRequest extends Partial<Disclosure> {
  /**
   * With `replace`, code from another source would get the settings and secrets that are stored for this id.
   * With `permissions`, an enabled add-on would get more than it was granted, leave its sandbox, or has new `details`.
   * With `sandbox`, the host would fetch Deno from npm to confine it.
   */
  action: 'dependencies' | 'enable' | 'permissions' | 'replace' | 'sandbox'
  /** The version that it is about. */
  addon: AddonInfo
  /** Where it comes from, in words. */
  source: string
  /** The pin of its files. A link has none. */
  digest: string | undefined
  /** The npm packages that it asks for, each as `name@range`. */
  dependencies: string[]
  /** With `replace`, where the installed or removed version came from. */
  replaces?: string
  /** Further lines to show, such as those that features add with `onConsent`. */
  details: ConsentDetail[]
}

/** How to enable an add-on. */
export interface EnableOptions extends SandboxChoices {
  /** Asked once every check has passed, before any code has a right. Without it, the call is the consent. */
  consent?(request: ConsentRequest): MaybePromise<boolean>
  /** Cancels before the next add-on is loaded. */
  signal?: AbortSignal
  /** Hears how far the download of Deno is, where that is needed. */
  onProgress?(progress: InstallProgress): void
}

const ACTS: Record<ConsentRequest['action'], string> = {
  enable: 'Enabling',
  sandbox: 'Fetching a sandbox for',
  replace: 'Changing the source of',
  dependencies: 'Installing the dependencies of',
  permissions: 'Widening the rights of',
}

/**
 * Makes every check of a version that is to run. It gives the rights to store, which a named tenant
 * has none of, and whether they need consent. `enabled` says that the add-on has had consent before.
 */
export async function admit(
  supervisor: Supervisor,
  entry: Entry,
  enabled: boolean,
  by: 'enable' | 'install',
  options: EnableOptions,
): Promise<{ grant?: Grant; asks: boolean }> {
  const { library, operator } = supervisor
  const { trust, isolate } = options
  if (operator && isolate !== undefined) {
    throw new AddonError('E_USAGE', `A tenant cannot choose how ${entry.id} is sandboxed`, {
      hint: 'Pass isolate to the enable() of the host itself.',
    })
  }
  if (entry.problem) throw entry.problem
  if (entry.manifest) registrationOf(entry.manifest)
  if (entry.passive) return { grant: operator ? undefined : {}, asks: false }
  await library.kinds.get(entry)
  if (operator) return { asks: !enabled }
  await offerDeno(supervisor, entry, options)

  const stored = supervisor.grant(entry.id)
  const kept = narrowed(entry, stored)
  // Only `enable` grants an isolated add-on anything.
  const staysIsolated = by === 'install' && stored.isolate && isolate === undefined
  const isCovered = isolate === undefined && (!trust || kept.trust) && !asksForMore(entry, stored)
  if (enabled && (staysIsolated || isCovered)) return { grant: kept, asks: false }

  const choices = { isolate: staysIsolated || isolate, trust }
  // The choice to do without a sandbox lasts only while the add-on stays enabled.
  const before = enabled ? stored : { ...stored, trust: undefined }
  const grant = await proposeGrant(entry, before, choices, library)
  if (!enabled) return { grant, asks: true }
  if (by === 'enable')
    return { grant, asks: !isDeepStrictEqual({ ...grant, implies: [] }, { ...kept, implies: [] }) }
  const isFreed = (stored.isolate && !grant.isolate) || (grant.trust && !stored.trust)
  return { grant, asks: isFreed || (!grant.isolate && exceeds(entry, stored)) }
}

/** The question to ask about a version. */
export async function consentRequest(
  supervisor: Supervisor,
  action: ConsentRequest['action'],
  entry: Entry,
  grant?: Grant,
): Promise<ConsentRequest> {
  const { installed } = entry
  const addon = describeAddon(supervisor, entry, false, grant)
  const source = installed ? sourceOf(installed) : (addon.source ?? 'this app')
  const details = await supervisor.library.detailsOf(entry, addon.sandboxed)
  if (addon.signer) details.unshift({ label: 'signer', text: addon.signer })
  return { action, addon, source, digest: installed?.digest, dependencies: [], details }
}

/** The question whether a version may run. `enabled` says that another does, which it is compared with. */
export async function requestToRun(
  supervisor: Supervisor,
  action: 'enable' | 'permissions',
  entry: Entry,
  grant?: Grant,
  enabled = false,
): Promise<ConsentRequest> {
  const request = await consentRequest(supervisor, action, entry, grant)
  return { ...request, ...(await disclose(supervisor, entry, grant, enabled)) }
}

/** Throws if the caller's `consent` declines. */
export async function askConsent(
  request: ConsentRequest,
  options: Pick<EnableOptions, 'consent' | 'signal'>,
): Promise<void> {
  const { consent, signal } = options
  const { id } = request.addon
  if (!consent || (await untilAborted(signal, () => consent(request)))) return
  throw new AddonError('E_DECLINED', `${ACTS[request.action]} ${id} was declined`, {
    hint: 'Nothing was changed.',
    addon: id,
  })
}
