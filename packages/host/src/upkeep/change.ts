import { isDeepStrictEqual } from 'node:util'
import { isAddonError } from '@addons/core'
import { AddonError, type Declaration, own } from '@addons/core/internal'
import { namesOf, registrationOf, type SettingChange } from '@addons/core/internal/kernel'
import { unknownKeys } from '@addons/core/internal/manifest'
import { type Entry, homeEntry } from '../artifacts/entry.js'
import type { ConsentDetail } from '../artifacts/library.js'
import { attemptAll } from '../attempt-all.js'
import { confinedTo, rebased, trusting } from '../backends/grants.js'
import type { Bundle } from '../bundle/read.js'
import { describeNeed } from '../install/dependencies.js'
import type { Commit, InstallResult, PipelineOptions, Proposal } from '../install/transaction.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Grant } from '../state/profile-records.js'
import {
  admit,
  askConsent,
  type ConsentRequest,
  consentRequest,
  requestToRun,
} from '../supervisor/admission.js'
import { newDetails, withImplications } from '../supervisor/disclosure.js'
import { describeAddon } from '../supervisor/listing.js'
import {
  encryptNewSecrets,
  optionsOf,
  recordDeclaration,
  recordedDeclaration,
} from '../supervisor/registration.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import { type Trial, tryBefore } from '../supervisor/trial.js'
import { takeoverBy } from './takeover.js'
import type { InstallOptions, InstallOutcome } from './types.js'
import type { UpkeepContext } from './work.js'

/** The caller's options, and whether the operator has already agreed to the version's source. */
export type ChangeRequest = InstallOptions & { isSourceAgreed?: boolean }

/**
 * One install, update or rollback, as the host takes part in it. Each version is admitted, each that is
 * to run is started, and only then are they committed and handed to the supervisor.
 */
export class Change {
  readonly #context: UpkeepContext
  readonly #supervisor: Supervisor
  readonly #options: ChangeRequest
  /** What each version that was tried declares. */
  readonly #declarations = new Map<string, Declaration | undefined>()
  /** The rights of each version that is to run. */
  readonly #grants = new Map<string, Grant | undefined>()
  /** The sandboxed versions that are to run, each with whether its permissions need consent. */
  readonly #confined = new Map<string, boolean>()
  #outcomes: InstallOutcome[] = []
  #bundle: Bundle | undefined
  /** The bundle's members that are part of the app. */
  #builtins: Entry[] = []

  constructor(context: UpkeepContext, options: ChangeRequest) {
    this.#context = context
    this.#supervisor = context.supervisor
    this.#options = options
  }

  /** Has `pipeline` make the change, with the hooks that it is given. */
  async make(pipeline: (hooks: PipelineOptions) => Promise<unknown>): Promise<InstallOutcome> {
    await pipeline({
      ...this.#options,
      onBundle: (bundle) => this.#takeBundle(bundle),
      review: (proposals) => this.#review(proposals),
      aroundCommit: async (proposals, commit) => {
        await this.#reviewConfined(proposals)
        return this.#apply(proposals, commit)
      },
    })
    const outcomes = this.#outcomes
    return this.#bundle ? describeBundle(this.#bundle, outcomes) : (outcomes[0] as InstallOutcome)
  }

  #takeBundle(bundle: Bundle): void {
    const builtins = bundle.members.filter((member) => 'builtin' in member)
    this.#bundle = bundle
    this.#builtins = builtins.map(({ id }) => {
      const entry = this.#supervisor.library.find(id)
      if (entry && !entry.installed) return entry
      const message = `The bundle ${bundle.id} needs "${id}" to be part of the app, and it is not`
      throw new AddonError('E_NOT_INSTALLED', message, {
        hint: 'Use an app that has it, or give the member a source in the bundle.',
      })
    })
    const unused = bundle.unsupported.join(', ')
    if (unused) this.#warn(`These keys of the bundle ${bundle.id} are not used: ${unused}`)
  }

  /** Makes every check that needs no code, and only then asks anything. */
  async #review(proposals: readonly Proposal[]): Promise<void> {
    const supervisor = this.#supervisor
    await supervisor.applyRevocations()
    const questions: ConsentRequest[] = []
    for (const proposal of proposals) questions.push(...(await this.#check(proposal)))
    for (const entry of this.#builtins) {
      this.#settings(entry)
      if (await this.#admit(entry, supervisor.isChosen(entry), {}))
        questions.push(await requestToRun(supervisor, 'enable', entry))
    }
    await this.#ask(questions)
  }

  /** What a sandboxed version implies is learnt by loading it, and so only once it has its packages. */
  async #reviewConfined(proposals: readonly Proposal[]): Promise<void> {
    const questions: ConsentRequest[] = []
    for (const proposal of proposals) {
      const asks = this.#confined.get(proposal.candidate.id)
      if (asks !== undefined) questions.push(...(await this.#questionsToRun(proposal, asks)))
    }
    await this.#ask(questions)
  }

  async #ask(questions: readonly ConsentRequest[]): Promise<void> {
    for (const question of questions) {
      if (!this.#options.consent) refuseUnasked(question)
      await askConsent(question, this.#options)
    }
  }

  async #check(proposal: Proposal): Promise<ConsentRequest[]> {
    const { candidate, previous, need } = proposal
    const { library } = this.#supervisor
    const entry = homeEntry(candidate)
    const { id, manifest } = entry
    if (!library.find(id)?.installed) library.assertFree(id)
    // A manifest's settings are checked here, with no code run, so that a wrong one is never installed.
    if (manifest) registrationOf(manifest)
    for (const check of library.checksOf(entry)) await check()
    const unknown = manifest?.agent_plugin ? unknownKeys(manifest) : []
    const ignored = unknown.map(({ key }) => JSON.stringify(key)).join(', ')
    if (ignored) this.#warn(`The plugin.json of ${id} has fields that are ignored: ${ignored}`)
    this.#settings(entry)
    const chosen = this.#isChosen(entry, previous)
    const asks = await this.#admit(entry, chosen, this.#options)

    const dependencies = describeNeed(need)
    const request = await consentRequest(this.#supervisor, 'enable', entry, this.#grants.get(id))
    const ask = (action: ConsentRequest['action']): ConsentRequest => ({
      ...request,
      action,
      dependencies,
    })
    const questions: ConsentRequest[] = []
    const { force, consent, isSourceAgreed } = this.#options
    const takeover = !isSourceAgreed && (await takeoverBy(this.#context, candidate, previous))
    // People pass `force` to install a version again, so it stands for no answer about secrets.
    if (takeover && (!force || (consent && takeover.secrets)))
      questions.push({ ...ask('replace'), replaces: takeover.from ?? 'an unknown source' })
    if (dependencies.length > 0) questions.push(ask('dependencies'))
    const grant = this.#grants.get(id)
    this.#confined.delete(id)
    if (grant && confinedTo(entry, grant)) this.#confined.set(id, asks)
    else if (grant) questions.push(...(await this.#questionsToRun(proposal, asks)))
    return questions
  }

  /** Completes the grant of an admitted version, and gives the question that it needs, if any. */
  async #questionsToRun(
    { candidate, previous, need }: Proposal,
    asks: boolean,
  ): Promise<ConsentRequest[]> {
    const supervisor = this.#supervisor
    const entry = homeEntry(candidate)
    const enabled = this.#isChosen(entry, previous)
    const checked = { grant: this.#grants.get(entry.id), asks }
    const how = { enabled, by: 'install', signal: this.#options.signal } as const
    const admitted = await withImplications(supervisor, entry, checked, how)
    this.#grants.set(entry.id, admitted.grant)
    const added =
      enabled && previous
        ? await newDetails(supervisor, entry, admitted.grant, homeEntry(previous))
        : []
    if (!admitted.asks && added.length === 0) return []
    const action = enabled ? 'permissions' : 'enable'
    const request = await requestToRun(supervisor, action, entry, admitted.grant, enabled)
    const details = request.details.map(
      (line): ConsentDetail =>
        added.some((one) => isDeepStrictEqual(one, line)) ? { ...line, isNew: true } : line,
    )
    return [{ ...request, details, dependencies: describeNeed(need) }]
  }

  /** Admits a version if it is to run. True if that needs consent. */
  async #admit(entry: Entry, chosen: boolean, choices: InstallOptions): Promise<boolean> {
    if (this.#enables(entry.id)) this.#supervisor.policies.assertAllows(entry.id)
    else if (!chosen) {
      if (choices.trust)
        this.#grants.set(entry.id, trusting(entry, this.#supervisor.grant(entry.id)))
      return false
    }
    const { grant, asks } = await admit(this.#supervisor, entry, chosen, 'install', choices)
    this.#grants.set(entry.id, grant)
    return asks
  }

  /** It keeps the add-ons' turns throughout, so that nothing else acts on a commit before it has. */
  #apply(proposals: readonly Proposal[], commit: Commit): ReturnType<Commit> {
    const supervisor = this.#supervisor
    const ids = [...proposals.map(({ staged }) => staged), ...this.#builtins].map(({ id }) => id)
    return supervisor.inTurn(ids, async () => {
      await this.#rebaseGrants()
      const trials = await this.#trials(proposals)
      const results = await tryBefore(supervisor, trials, commit, this.#options.signal)
      if (!results) return undefined
      await supervisor.applyRevocations()
      await this.#rebaseGrants()
      const entries = [...results.map(({ installed }) => homeEntry(installed)), ...this.#builtins]
      await attemptAll(entries, (entry) => this.#store(entry))
      const changed = entries.filter(({ id, installed }) => installed || !supervisor.version(id))
      await supervisor.adopt(changed).catch((error) => {
        throw afterCommit(error, results)
      })
      this.#outcomes = entries.map((entry, index) => ({
        ...describeAddon(supervisor, entry),
        previousVersion: results[index]?.previous?.version,
      }))
      return results
    })
  }

  /** Consent and trials take time, in which any host may have changed the rights. */
  async #rebaseGrants(): Promise<void> {
    const { profile } = this.#supervisor
    if (this.#grants.size > 0) await profile.refresh()
    for (const [id, grant] of this.#grants)
      this.#grants.set(id, grant && rebased(grant, profile.grant(id), this.#options))
  }

  /** The versions that will run and do not yet. */
  async #trials(proposals: readonly Proposal[]): Promise<Trial[]> {
    const supervisor = this.#supervisor
    const { profile, policies } = supervisor
    const entries: Entry[] = []
    for (const { candidate, previous } of proposals) {
      const entry = homeEntry(candidate)
      const { id } = entry
      const chosen = this.#isChosen(entry, previous)
      if (chosen ? candidate !== previous && !policies.refusal(id) : this.#enables(id))
        entries.push(entry)
      // A flag that was left behind must not switch new code on.
      else if (!chosen && !entry.passive && profile.enabled(id)) await profile.setEnabled(id, false)
    }
    const builtins = this.#builtins.filter(({ id }) => this.#enables(id) && !supervisor.version(id))
    return [...entries, ...builtins].map((entry) => ({
      entry,
      grant: this.#grants.get(entry.id),
      onLoad: (declaration) => {
        this.#declarations.set(entry.id, declaration)
        return this.#settings(entry)
      },
    }))
  }

  /** Stores the declaration, settings, switch and rights that go with a committed version. */
  async #store(entry: Entry): Promise<void> {
    const supervisor = this.#supervisor
    const { library, profile, kernel } = supervisor
    const { id, installed } = entry
    const declaration = this.#declarations.get(id)
    if (installed && declaration) {
      await recordDeclaration(supervisor, installed, declaration)
      library.records.setFailure(installed, undefined)
      await library.records.saveIfWorthwhile()
    }
    await encryptNewSecrets(supervisor, entry, declaration)
    const settings = this.#settings(entry)
    await profile.write(id, settings)
    const grant = this.#grants.get(id)
    if (this.#enables(id)) await profile.setEnabled(id, true, grant)
    else if (grant) await profile.setGrant(id, grant)
    library.put(entry)
    if (!installed && settings.length > 0) await kernel.configuration.apply(id)
  }

  /** The bundle's settings for an add-on, less those that the operator has set. It throws on a bad one. */
  #settings(entry: Entry): SettingChange[] {
    const { profile, kernel } = this.#supervisor
    const { id } = entry
    const given = Object.entries(own(this.#bundle?.config, id) ?? {})
    if (given.length === 0) return []
    const declaration = this.#declarations.get(id) ?? recordedDeclaration(this.#supervisor, entry)
    const options = optionsOf(entry, declaration)
    const chosen = new Set([...Object.keys(profile.values(id)), ...profile.unreadable(id)])
    return given.flatMap(([name, value]) => {
      const option = options.find((each) => each.name === name)
      if ((option ? namesOf(option) : [name]).some((each) => chosen.has(each))) return []
      // Until its code has run, only the options in its manifest are known.
      if (!option && !declaration) return [{ name, value, secret: false }]
      return kernel.settings.changesFor({ id, options }, { [name]: value })
    })
  }

  /** Whether the caller asked for `id` to be enabled. */
  #enables(id: string): boolean {
    return this.#options.enable === true && (this.#bundle?.enabled.includes(id) ?? true)
  }

  /** Consent that was given to a theme, or to an add-on that has gone, does not pass to new code. */
  #isChosen(entry: Entry, previous: AddonFiles | undefined): boolean {
    const was = previous && homeEntry(previous)
    return was !== undefined && (entry.passive || !was.passive) && this.#supervisor.isChosen(was)
  }

  #warn(message: string): void {
    this.#supervisor.kernel.reporter.log('warn', message)
  }
}

/** A version that passed its trial may still fail from its final place. That must not read as a refusal. */
function afterCommit(error: unknown, results: readonly InstallResult[]): unknown {
  if (!isAddonError(error, 'E_START_FAILED')) return error
  const failed = results.find(({ installed }) => installed.id === error.addon)?.installed
  if (!failed) return error
  const { id, version, keptVersion } = failed
  const message = `${id} ${version} passed its trial and is installed, but did not start again: ${error.message}`
  return new AddonError(error.code, message, {
    hint: 'It must release what its start() takes, such as a port, when it stops.',
    fixes: [{ action: keptVersion ? 'rollback' : 'uninstall', addon: id }],
    addon: id,
    cause: error,
  })
}

/** The call itself is consent to enable and to install packages, but to no more. */
function refuseUnasked({ action, addon: { id }, source, replaces }: ConsentRequest): void {
  if (action === 'replace') {
    const message = `${id} was installed from ${replaces}, and this version is from ${source}`
    throw new AddonError('E_CONSENT_REQUIRED', message, {
      hint: 'It would get the settings and secrets that are stored for that one. Go on only if you trust it.',
      fixes: [{ action: 'retry', option: 'force' }],
      addon: id,
    })
  }
  if (action === 'permissions') {
    throw new AddonError('E_CONSENT_REQUIRED', `This version of ${id} would have wider rights`, {
      hint: 'Make the change where someone can be asked, or give the option "consent".',
      addon: id,
    })
  }
}

function describeBundle(
  { id, name, description }: Bundle,
  members: InstallOutcome[],
): InstallOutcome {
  const enabled = members.some((member) => member.enabled)
  return {
    id,
    type: 'bundle',
    version: '',
    name,
    description,
    origin: 'installed',
    source: null,
    pin: null,
    trusted: false,
    official: false,
    sandboxed: false,
    enabled,
    state: enabled ? 'ready' : 'disabled',
    error: null,
    members,
  }
}
