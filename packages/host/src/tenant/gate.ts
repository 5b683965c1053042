import { AddonError, APP, findOption, SET_APP_SETTING } from '@addons/core'
import type { Kernel } from '@addons/core/kernel'
import type { Profile } from '../state/profile.js'
import { type Policy, Rules } from '../supervisor/policy.js'

type AppSetting = { name: string; value: unknown }

interface OperatorPolicy {
  rules: Rules
  /** Why a stored field cannot be used. */
  fault?: { name: string; problem: string }
  /** The stored settings that it was read from. */
  basis: object
}

/** Applies the app's policy and the operator's. An add-on must pass both. */
export class Gate {
  readonly #app: Rules
  readonly #kernel: Kernel
  readonly #profile: Profile
  #operator: OperatorPolicy | undefined

  constructor(app: Policy, kernel: Kernel, profile: Profile) {
    this.#app = new Rules('app', app)
    this.#kernel = kernel
    this.#profile = profile
    kernel.services.provide<AppSetting>(SET_APP_SETTING, (setting, addon) =>
      this.#setForAddon(setting, addon),
    )
  }

  get rules(): Rules[] {
    return [this.#app, this.#current().rules]
  }

  /** Why an add-on may not run, if it may not. */
  refusal(id: string): AddonError | undefined {
    const { rules, fault } = this.#current()
    const refusal = this.#app.refusal(id) ?? rules.refusal(id)
    if (refusal || !fault) return refusal
    // A list that cannot be read may be the one that denies it.
    return new AddonError('E_BLOCKED', `${id} is blocked: ${fault.problem}`, {
      hint: `Run: addons config set app ${fault.name} <value>`,
      addon: id,
    })
  }

  assertAllows(id: string): void {
    const refusal = this.refusal(id)
    if (refusal) throw refusal
  }

  #setForAddon({ name, value }: AppSetting, addon: string): Promise<void> {
    if (String(name).startsWith('policy_')) {
      throw new AddonError('E_BLOCKED', `Only the operator can change ${name}`, {
        hint: `Run: addons config set app ${name} <value>`,
        addon,
      })
    }
    return this.#kernel.configuration.set(this.#kernel.settings.app, { [name]: value })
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
