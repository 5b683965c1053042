import {
  AddonError,
  type Advice,
  APP,
  findOption,
  isRecord,
  SET_APP_SETTING,
  suggest,
} from '@addons/core/internal'
import type { Kernel } from '@addons/core/internal/kernel'
import type { Profile } from '../state/profile.js'

/** Which add-ons may run. Ids match in any letter case, and there are no wildcards. */
export interface Policy {
  /** False blocks every add-on. */
  enabled?: boolean
  /** Unless it is empty, only these may run. */
  allow?: readonly string[]
  /** These may not run, even if they are allowed. */
  deny?: readonly string[]
}

const FIELDS = ['enabled', 'allow', 'deny']

/** One party's policy, ready to apply. */
export class Rules {
  readonly owner: 'app' | 'operator'
  readonly enabled: boolean
  readonly allow: ReadonlySet<string>
  readonly deny: ReadonlySet<string>

  constructor(owner: Rules['owner'], { enabled = true, allow = [], deny = [] }: Policy) {
    this.owner = owner
    this.enabled = enabled
    this.allow = new Set(allow.map(foldId).filter(Boolean))
    this.deny = new Set(deny.map(foldId).filter(Boolean))
  }

  /** Why an add-on may not run, if it may not. */
  refusal(id: string): AddonError | undefined {
    const refuse = (why: string, advice: Advice): AddonError =>
      new AddonError('E_BLOCKED', `${id} is blocked: the ${this.owner}'s policy ${why}`, {
        ...advice,
        addon: id,
      })
    if (!this.enabled) return refuse('switches all add-ons off', this.advise('Turn on', 'enabled'))
    if (this.deny.has(foldId(id))) {
      return refuse('denies it', this.advise('Remove it from', 'deny'))
    }
    if (this.allow.size > 0 && !this.allow.has(foldId(id))) {
      return refuse('allows only others', this.advise('Add it to', 'allow'))
    }
    return undefined
  }

  /** Advice that is `words`, and then the place where a field is set. */
  advise(words: string, field: keyof Policy): Advice {
    if (this.owner === 'app') return { hint: `${words} policy.${field} in the app's createHost().` }
    const option = `policy_${field}`
    const value = field === 'enabled' ? 'true' : undefined
    return { hint: `${words} ${option}.`, fixes: [{ action: 'set', addon: APP, option, value }] }
  }
}

/** An id as a policy compares it. */
export function foldId(id: string): string {
  return id.trim().toLowerCase()
}

/** Refuses a slip in the app's policy, which would let through what it was meant to stop. */
export function checkPolicy(policy: Policy): void {
  const invalid = (message: string, hint: string): AddonError =>
    new AddonError('E_USAGE', message, { hint })
  const example = "Write it as { enabled: true, allow: ['one'], deny: ['other'] }."
  if (!isRecord(policy)) throw invalid('policy must be an object', example)
  for (const [field, value] of Object.entries(policy)) {
    if (!FIELDS.includes(field)) {
      throw invalid(`policy has no field "${field}"`, suggest(field, FIELDS))
    }
    const fits =
      field === 'enabled'
        ? typeof value === 'boolean'
        : Array.isArray(value) && value.every((id) => typeof id === 'string')
    if (!fits && value !== undefined) throw invalid(`policy.${field} has the wrong type`, example)
  }
}

type AppSetting = { name: string; value: unknown }

interface OperatorPolicy {
  rules: Rules
  /** Why a stored field cannot be used. */
  fault?: { name: string; problem: string }
  /** The stored settings that it was read from. */
  basis: object
}

/** Applies the app's policy and the operator's. An add-on must pass both. */
export class Policies {
  readonly #app: Rules
  readonly #kernel: Kernel
  readonly #profile: Profile
  readonly #isExempt: (id: string) => boolean
  #operator: OperatorPolicy | undefined

  constructor(app: Policy, kernel: Kernel, profile: Profile, isExempt: (id: string) => boolean) {
    this.#isExempt = isExempt
    this.#app = new Rules('app', app)
    this.#kernel = kernel
    this.#profile = profile
    kernel.services.provide<AppSetting>(SET_APP_SETTING, ({ name, value }, addon) => {
      if (!String(name).startsWith('policy_'))
        return kernel.configuration.set(kernel.settings.app, { [name]: value })
      throw new AddonError('E_BLOCKED', `Only the operator can change ${name}`, {
        hint: 'Ask the operator to change it.',
        addon,
      })
    })
  }

  get rules(): Rules[] {
    return [this.#app, this.#current().rules]
  }

  /** Why an add-on may not run, if it may not. */
  refusal(id: string): AddonError | undefined {
    if (this.#isExempt(id)) return undefined
    const { rules, fault } = this.#current()
    const refusal = this.#app.refusal(id) ?? rules.refusal(id)
    if (refusal || !fault) return refusal
    // A list that cannot be read may be the one that denies it.
    return new AddonError('E_BLOCKED', `${id} is blocked: ${fault.problem}`, {
      fixes: [{ action: 'set', addon: APP, option: fault.name }],
      addon: id,
    })
  }

  assertAllows(id: string): void {
    const refusal = this.refusal(id)
    if (refusal) throw refusal
  }

  #current(): OperatorPolicy {
    const basis = this.#profile.values(APP)
    if (this.#operator?.basis === basis) return this.#operator
    const { settings } = this.#kernel
    let fault: OperatorPolicy['fault']
    const read = <Value>(name: string): Value => {
      const { value, problem } = settings.read(APP, findOption(APP, settings.app.options, name))
      if (problem) fault = { name, problem }
      return value as Value
    }
    const rules = new Rules('operator', {
      enabled: read<boolean>('policy_enabled'),
      allow: read<string[]>('policy_allow'),
      deny: read<string[]>('policy_deny'),
    })
    this.#operator = { rules, fault, basis }
    return this.#operator
  }
}
