import { AddonError, isRecord, suggest } from '@addons/core'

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
    const refuse = (why: string, hint: string): AddonError =>
      new AddonError('E_BLOCKED', `${id} is blocked: the ${this.owner}'s policy ${why}`, {
        hint,
        addon: id,
      })
    if (!this.enabled) return refuse('switches all add-ons off', this.switchOn)
    if (this.deny.has(foldId(id))) {
      return refuse('denies it', `Remove it from ${this.placeOf('deny')}.`)
    }
    if (this.allow.size > 0 && !this.allow.has(foldId(id))) {
      return refuse('allows only others', `Add it to ${this.placeOf('allow')}.`)
    }
    return undefined
  }

  /** How to switch add-ons on again. */
  get switchOn(): string {
    return this.owner === 'app'
      ? `Change ${this.placeOf('enabled')}.`
      : 'Run: addons config set app policy_enabled true'
  }

  /** Where a field is set, for a hint. */
  placeOf(field: keyof Policy): string {
    return this.owner === 'app'
      ? `policy.${field} in the app's createHost()`
      : `the list, with: addons config set app policy_${field} <ids>`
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
