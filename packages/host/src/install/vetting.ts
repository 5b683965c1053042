import {
  AddonError,
  type Declaration,
  isStaticType,
  mergeOptions,
  own,
  untilAborted,
} from '@addons/core'
import { namesOf, registrationOf } from '@addons/core/kernel'
import { unknownKeys } from '@addons/core/manifest'
import { type Entry, homeEntry } from '../artifacts/entry.js'
import { exceeds, narrowed } from '../backends/grants.js'
import type { Bundle } from '../bundle/types.js'
import type { Installed } from '../registry/installed.js'
import type { SettingChange } from '../state/profile.js'
import type { Grant } from '../state/profile-records.js'
import { assertMayEnable, grantFor } from '../supervisor/admission.js'
import { describeAddon } from '../supervisor/listing.js'
import type { Lifecycle } from '../tenant/lifecycle.js'
import type { TenantParts } from '../tenant/parts.js'
import { recordedDeclaration, trialRegistration } from '../tenant/registration.js'
import { checksOf } from './checks.js'
import { describeNeed } from './dependencies.js'
import { sourceOf } from './describe.js'
import { isRemote, isSamePlace } from './origin.js'
import { rehearse } from './rehearsal.js'
import type { Proposal } from './transaction.js'
import type { ConsentRequest, InstallOptions } from './types.js'

const ACTS: Record<ConsentRequest['action'], string> = {
  replace: 'changing its source',
  dependencies: 'installing its dependencies',
  enable: 'enabling it',
  permissions: 'widening its rights',
}

/** The host's say in one change: its checks, the operator's consent, and a trial of what is to run. */
export class Vetting {
  /** What each version that was tried declares. */
  readonly declarations = new Map<string, Declaration>()
  /** The rights of each version that is to run. */
  readonly grants = new Map<string, Grant>()
  #bundle: Bundle | undefined
  readonly #parts: TenantParts
  readonly #lifecycle: Lifecycle
  readonly #options: InstallOptions

  constructor(parts: TenantParts, lifecycle: Lifecycle, options: InstallOptions) {
    this.#parts = parts
    this.#lifecycle = lifecycle
    this.#options = options
  }

  get bundle(): Bundle | undefined {
    return this.#bundle
  }

  /** Takes the change to be of this bundle, whose built-in members the app must have. */
  admit(bundle: Bundle): void {
    const { library, kernel } = this.#parts
    this.#bundle = bundle
    for (const { id } of bundle.members.filter((member) => 'builtin' in member)) {
      const entry = library.find(id)
      if (!entry || entry.installed) {
        throw new AddonError(
          'E_NOT_INSTALLED',
          `The bundle ${bundle.id} needs "${id}" to be part of the app, and it is not`,
          {
            hint: 'Use an app that has it, or give the member a source in the bundle.',
          },
        )
      }
    }
    if (bundle.unsupported.length === 0) return
    kernel.reporter.log(
      'warn',
      `These keys of the bundle ${bundle.id} are not used: ${bundle.unsupported.join(', ')}`,
    )
  }

  /** The bundle's members that are part of the app. */
  get builtins(): Entry[] {
    const members = this.#bundle?.members ?? []
    return members
      .filter((member) => 'builtin' in member)
      .map(({ id }) => this.#parts.library.get(id))
  }

  /** Whether the caller asked for `id` to be enabled. */
  enables(id: string): boolean {
    return this.#options.enable === true && (this.#bundle?.enabled.includes(id) ?? true)
  }

  /** Makes every check that needs no code, and only then asks anything. */
  async review(proposals: readonly Proposal[]): Promise<void> {
    const questions: ConsentRequest[] = []
    for (const proposal of proposals) questions.push(...(await this.#check(proposal)))
    for (const entry of this.builtins) {
      this.defaults(entry)
      if (!this.enables(entry.id) || this.#lifecycle.isEnabled(entry)) continue
      await assertMayEnable(this.#parts, entry)
      const addon = describeAddon(this.#parts, entry, false)
      questions.push({
        action: 'enable',
        addon,
        source: 'this app',
        digest: undefined,
        dependencies: [],
      })
    }
    for (const question of questions) await this.#ask(question)
  }

  /** The last word on a version. If it is to run, it must load. */
  async trial(candidate: Installed, previous: Installed | undefined): Promise<void> {
    const entry = homeEntry(candidate)
    const { id } = entry
    if (isStaticType(entry.type)) return
    const { profile, kernel, gate } = this.#parts
    const chosen = this.#isChosen(previous)
    if (chosen ? candidate !== previous && !gate.refusal(id) : this.enables(id)) {
      const registration = trialRegistration(this.#parts, entry, this.grants.get(id))
      this.declarations.set(id, await kernel.probe(registration))
      this.defaults(entry)
      // A host at work starts it after the commit. A bundle's members may need one another.
      if (chosen && !kernel.started && !this.#bundle)
        await this.#lifecycle.inTurn(id, () => rehearse(kernel, registration, entry.version))
    } else if (!chosen && profile.enabled(id)) {
      await profile.setEnabled(id, false)
    }
  }

  /** The bundle's settings for an add-on, less those that the operator has set. It throws on a bad one. */
  defaults(entry: Entry): SettingChange[] {
    const { profile, kernel } = this.#parts
    const { id, manifest } = entry
    const given = Object.entries(own(this.#bundle?.config, id) ?? {})
    if (given.length === 0) return []
    const declaration = this.declarations.get(id) ?? recordedDeclaration(this.#parts, entry)
    const options = mergeOptions(
      (manifest && registrationOf(manifest).options) ?? [],
      declaration?.options ?? [],
    )
    const chosen = new Set([...Object.keys(profile.values(id)), ...profile.unreadable(id)])
    return given.flatMap(([name, value]) => {
      const option = options.find((each) => each.name === name)
      if ((option ? namesOf(option) : [name]).some((each) => chosen.has(each))) return []
      // Until its code has run, only the options in its manifest are known.
      if (!option && !declaration) return [{ name, value, secret: false }]
      return kernel.settings.changesFor({ id, options }, { [name]: value })
    })
  }

  async #check({ candidate, previous, need }: Proposal): Promise<ConsentRequest[]> {
    const { library, gate } = this.#parts
    const entry = homeEntry(candidate)
    const { id, manifest } = entry
    if (!library.find(id)?.installed) library.assertFree(id)
    // A manifest's settings are checked here, with no code run, so that a wrong one is never installed.
    if (manifest) registrationOf(manifest)
    for (const check of checksOf(this.#parts, entry)) await check()
    const unknown = manifest?.agent_plugin ? unknownKeys(manifest) : []
    const ignored = unknown.map(({ key }) => JSON.stringify(key)).join(', ')
    if (ignored) {
      this.#parts.kernel.reporter.log(
        'warn',
        `The plugin.json of ${id} has fields that are ignored: ${ignored}`,
      )
    }
    this.defaults(entry)
    const hasCode = !isStaticType(entry.type)
    const running = this.#isChosen(previous)
    if (this.enables(id)) gate.assertAllows(id)
    const enabling = hasCode && !running && this.enables(id)
    if (hasCode && (running || enabling)) await library.kinds.get(entry)
    const stored = this.#parts.profile.grant(id)
    const grant = hasCode && (running || enabling) ? await this.#grant(entry, running) : undefined
    if (grant) this.grants.set(id, grant)
    const isFreed = (stored.isolate && !grant?.isolate) || (grant?.trust && !stored.trust)
    const widens = running && grant && (isFreed || (!grant.isolate && exceeds(entry, stored)))

    const facts = {
      addon: describeAddon(this.#parts, entry, false, grant),
      source: sourceOf(candidate),
      digest: candidate.digest,
      dependencies: describeNeed(need),
    }
    const questions: ConsentRequest[] = []
    if (previous && !this.#options.force && changesHands(previous, candidate)) {
      questions.push({ action: 'replace', ...facts, replaces: sourceOf(previous) })
    }
    if (facts.dependencies.length > 0) questions.push({ action: 'dependencies', ...facts })
    if (enabling) questions.push({ action: 'enable', ...facts })
    if (widens) questions.push({ action: 'permissions', ...facts })
    return questions
  }

  async #grant(entry: Entry, running: boolean): Promise<Grant> {
    const stored = this.#parts.profile.grant(entry.id)
    const { trust, isolate } = this.#options
    // Only `enable` grants an isolated add-on anything.
    if (stored.isolate && isolate === undefined)
      return running ? stored : grantFor(this.#parts, entry, { isolate: true })
    if (running && isolate === undefined && stored.trust && !exceeds(entry, stored))
      return narrowed(entry, stored)
    return grantFor(this.#parts, entry, { isolate, trust: trust || (running && stored.trust) })
  }

  async #ask(request: ConsentRequest): Promise<void> {
    const { consent, signal } = this.#options
    const { action, source, replaces } = request
    const { id } = request.addon
    if (!consent && action === 'replace') {
      throw new AddonError(
        'E_CONSENT_REQUIRED',
        `${id} was installed from ${replaces}, and this version is from ${source}`,
        {
          hint: 'It would get the settings and secrets of the installed one. If you trust it, pass --force.',
          addon: id,
        },
      )
    }
    if (!consent && action === 'permissions') {
      throw new AddonError('E_CONSENT_REQUIRED', `This version of ${id} would have wider rights`, {
        hint: 'Make the change with the addons command, which asks, or pass consent.',
        addon: id,
      })
    }
    if (!consent || (await untilAborted(signal, () => consent(request)))) return
    throw new AddonError(
      'E_DECLINED',
      `${id} was not installed, because ${ACTS[action]} was declined`,
      { hint: 'Nothing was changed.', addon: id },
    )
  }

  /** Consent that was given to a theme, or to an add-on that has gone, does not pass to new code. */
  #isChosen(previous: Installed | undefined): boolean {
    return (
      previous !== undefined &&
      !isStaticType(previous.type) &&
      this.#lifecycle.isChosen(homeEntry(previous))
    )
  }
}

/** Whether someone else may be behind the new version. A catalog may move an entry of its own. */
function changesHands(previous: Installed, candidate: Installed): boolean {
  if (!isRemote(previous.origin) && !isRemote(candidate.origin)) return false
  const catalog = candidate.provenance?.catalog
  if (catalog !== undefined && catalog === previous.provenance?.catalog) return false
  return !isSamePlace(previous.origin, candidate.origin)
}
