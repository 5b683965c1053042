import { type ErrorData, resolveText, type Text } from '@addons/core'
import { domainOf } from '@addons/core/internal/locale'
import type { Permissions } from '@addons/core/internal/manifest'
import { type Entry, filesOf, type Origin } from '../artifacts/entry.js'
import { confinedTo } from '../backends/grants.js'
import { describeSource } from '../sources/parse.js'
import type { Grant } from '../state/profile-records.js'
import type { Supervisor } from './supervisor.js'

/**
 * Where an add-on stands. `ready` runs at its first use, and `unconfigured` waits for a required
 * setting. With `blocked`, `failed` and `unconfigured`, `error` says why.
 */
export type AddonState = 'disabled' | 'blocked' | 'ready' | 'active' | 'unconfigured' | 'failed'

/** An add-on, as `list` shows it. */
export interface AddonInfo {
  /** The id from its manifest. */
  id: string
  /** Such as `plugin`. */
  type: string
  /** As its manifest spells it. */
  version: string
  /** In the user's language. */
  name: string
  /** In the user's language. */
  description: string
  /** How it came to the host. */
  origin: Origin
  /** Where its files came from, if that is known. */
  source: string | null
  /** The digest that its files must have. */
  pin: string | null
  /** The fingerprint of the SSH key that signed it, if one did. */
  signer?: string
  /** The version that `rollback` would bring back, if one is kept. */
  keptVersion?: string
  /** Whether a catalog that the operator trusts marks it so. */
  trusted: boolean
  /** Whether such a catalog marks it as official. */
  official: boolean
  /** Whether it is switched on, and policy lets it run. */
  enabled: boolean
  /** Where it stands now. */
  state: AddonState
  /** On an active add-on, its latest uncaught fault. */
  error: ErrorData | null
  /** Whether it runs in a sandbox, or would if it were enabled. */
  sandboxed: boolean
  /** What it may do in its sandbox or, without one, what it declares. */
  permissions?: Permissions
}

export function describeAddon(
  supervisor: Supervisor,
  entry: Entry,
  enabled: boolean = supervisor.isEnabled(entry),
  grant: Grant = supervisor.grant(entry.id),
): AddonInfo {
  const confined = confinedTo(entry, grant)
  const { id, type, version, origin, manifest } = entry
  const permissions = confined ?? manifest?.permissions
  const { lang } = supervisor.kernel.app
  const localised = (key: string, text: Text): string =>
    ownText(supervisor, entry, `plugin.${key}`) ??
    ownText(supervisor, entry, `provider.${key}`) ??
    resolveText(text, lang)
  return {
    id,
    type,
    version,
    name: localised('name', manifest?.name ?? id),
    description: localised('description', manifest?.description ?? ''),
    origin,
    ...provenanceOf(entry),
    enabled,
    ...standing(supervisor, entry, enabled),
    sandboxed: confined !== undefined,
    ...(permissions && { permissions }),
    ...(entry.installed?.signer && { signer: entry.installed.signer }),
    ...(entry.installed?.keptVersion && { keptVersion: entry.installed.keptVersion }),
  }
}

function provenanceOf(entry: Entry): Pick<AddonInfo, 'source' | 'pin' | 'trusted' | 'official'> {
  const { origin, digest, provenance } = entry.installed ?? {}
  const name = entry.installed ? undefined : entry.discovered?.packageName
  const source = name ? ({ kind: 'npm', name } as const) : origin
  return {
    source: source ? describeSource(source) : null,
    pin: digest ?? null,
    trusted: provenance?.trusted === true,
    official: provenance?.official === true,
  }
}

/** An add-on's own translation. The app's texts have the same keys, and must not stand in for it. */
export function ownText(
  { library, kernel }: Supervisor,
  { id }: { id: string },
  key: string,
): string | undefined {
  return library.translations.locales.own(domainOf(id), key, kernel.app.lang)
}

function standing(
  supervisor: Supervisor,
  entry: Entry,
  enabled: boolean,
): Pick<AddonInfo, 'state' | 'error'> {
  const { library, policies, operator } = supervisor
  const refusal = policies.refusal(entry.id)
  if (refusal) return { state: 'blocked', error: refusal.toJSON() }
  if (entry.problem) return { state: 'failed', error: entry.problem.toJSON() }
  if (!enabled) return { state: 'disabled', error: null }
  const slot = supervisor.slot(entry.id)
  if (!slot || entry.passive) return { state: entry.passive ? 'active' : 'ready', error: null }
  if (slot.phase === 'active') return { state: 'active', error: slot.error?.toJSON() ?? null }
  const { blocker } = slot.resolved
  if (blocker && slot.phase !== 'failed') return { state: 'unconfigured', error: blocker.toJSON() }
  const files = filesOf(entry)
  const failure = slot.error ?? (files && !operator && library.records.failure(files))
  return failure ? { state: 'failed', error: failure.toJSON() } : { state: 'ready', error: null }
}
