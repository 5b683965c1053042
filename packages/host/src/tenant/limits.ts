import { isDeepStrictEqual } from 'node:util'
import { AddonError, APP, findOption, type Json, type OptionSpec } from '@addons/core/internal'
import type { Configurable, Kernel, Setting, SettingLimits } from '@addons/core/internal/kernel'
import {
  asAddress,
  type Destination,
  destinationsOf,
  isPrivate,
  looksPrivate,
  unlisted,
} from './addresses.js'

const LIST = 'policy_addresses'

/**
 * What a named tenant's settings may not do: undo the operator's switches, lead to a private address,
 * or lead a secret that is not the tenant's own to any address.
 */
export function tenantLimits(operator: Kernel, kernel: () => Kernel): SettingLimits {
  const read = (
    id: string,
    option: OptionSpec,
    stored = kernel().options.store.values(id),
  ): Setting => kernel().settings.readFrom(stored, id, option)

  /** The operator's value, where no other counts. */
  const imposed = (id: string, option: OptionSpec): Json | undefined => {
    if (id === APP) return option.name === LIST ? operator.app[LIST] : undefined
    if (option.type !== 'cmd' || operator.options.store.isSelfSet?.(id, option.name)) return
    const { value, source } = operator.settings.read(id, option)
    return value === false && source !== 'default' ? false : undefined
  }

  /** Where a value leads beyond the operator's list. Undefined unless it is an address that the tenant chose. */
  const chosen = (id: string, option: OptionSpec, value: unknown): Destination[] | undefined => {
    const usual = read(id, option, {}).value
    // A form sends back what it was shown.
    if (id === APP || isDeepStrictEqual(value, usual)) return undefined
    const known = asAddress(option, usual)
    const destinations = destinationsOf(known, value)
    if (destinations.length === 0 && !known.address) return undefined
    return unlisted(destinations, operator.app[LIST])
  }

  const findAddress = ({ id, options }: Configurable): OptionSpec | undefined =>
    options.find((option) => {
      const { value, source } = read(id, option)
      return source === 'stored' && chosen(id, option, value)
    })

  return {
    limit(subject, option, setting) {
      const { id } = subject
      const value = imposed(id, option)
      if (value !== undefined) return { ...setting, value }
      const without = (problem: string): Setting => ({
        ...setting,
        value: read(id, { ...option, env: undefined, value: undefined }, {}).value,
        problem,
      })
      const address = isLent(setting) && findAddress(subject)
      if (address) return without(withheld(option, address))
      // It was stored before the operator took it off the list.
      const isRefused =
        setting.source === 'stored' && chosen(id, option, setting.value)?.some(looksPrivate)
      return isRefused ? without(notPublic(option)) : undefined
    },

    check({ id, options }, changes, byAddon) {
      const addresses: [OptionSpec, Destination[]][] = []
      for (const { name, value } of changes) {
        if (value === undefined) continue
        const option = findOption(id, options, name)
        if (!isDeepStrictEqual(value, imposed(id, option) ?? value)) {
          throw new AddonError('E_BLOCKED', `Only the operator can change "${name}" of ${id}`, {
            hint: 'Ask the operator to change it.',
            addon: id,
          })
        }
        const destinations = chosen(id, option, value)
        if (!destinations) continue
        // The add-on runs on after a change of its own, and may have kept the secret.
        const lent = byAddon && options.find((one) => one !== option && isLent(read(id, one)))
        if (lent) {
          throw new AddonError(
            'E_ADDRESS_REFUSED',
            `${id} cannot store "${name}": ${withheld(lent, option)}`,
            {
              fixes: [{ action: 'set', addon: id, option: lent.name, secret: true }],
              addon: id,
            },
          )
        }
        addresses.push([option, destinations])
      }
      return addresses.length > 0 ? assertPublic(id, addresses) : undefined
    },
  }
}

async function assertPublic(id: string, addresses: [OptionSpec, Destination[]][]): Promise<void> {
  for (const [option, destinations] of addresses) {
    for (const destination of destinations) {
      if (!(await isPrivate(destination))) continue
      throw new AddonError('E_ADDRESS_REFUSED', `${id} refuses the value: ${notPublic(option)}`, {
        hint: 'Give a public address, or ask the operator to list this one.',
        addon: id,
      })
    }
  }
}

/** Whether it is a secret that the app or the operator supplied. A default may come from the app's variables. */
function isLent({ secret, source, value }: Setting): boolean {
  const isEmpty = typeof value === 'object' ? Object.keys(value ?? {}).length === 0 : !value
  return secret && source !== 'stored' && !isEmpty
}

function withheld(secret: OptionSpec, address: OptionSpec): string {
  return `"${address.name}" is an address that the user chose, so "${secret.name}" must be the user's own, and not the shared one`
}

// The value is left out, for it may hold a password.
function notPublic({ name }: OptionSpec): string {
  return `"${name}" leads to an address that is not on the public internet, and that the operator has not listed in ${LIST} as host or host:port`
}
