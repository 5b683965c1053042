import { AddonError, findOption, type OptionSpec } from '@addons/core/internal'
import type { Kernel, SettingLimits } from '@addons/core/internal/kernel'

/** What a named tenant's settings may not do: undo the operator's switches. */
export function tenantLimits(operator: Kernel, _kernel: () => Kernel): SettingLimits {
  const isOff = (id: string, option: OptionSpec): boolean => {
    if (option.type !== 'cmd' || operator.options.store.isSelfSet?.(id, option.name)) return false
    const { value, source } = operator.settings.read(id, option)
    return value === false && source !== 'default'
  }
  return {
    limit: ({ id }, option, setting) =>
      isOff(id, option) ? { ...setting, value: false } : undefined,
    check({ id, options }, changes) {
      const on = changes.find(
        ({ name, value }) => value && isOff(id, findOption(id, options, name)),
      )
      if (!on) return undefined
      throw new AddonError('E_BLOCKED', `Only the operator can change "${on.name}" of ${id}`, {
        hint: 'Ask the operator to change it.',
        addon: id,
      })
    },
  }
}
