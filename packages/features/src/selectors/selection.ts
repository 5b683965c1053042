import { AddonError, type Fix, findOption, type OptionValues, suggest } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { inScope, type Offer, type SelectorType } from './offer.js'

/** One use of an add-on's selector. `addon` is the id that the kernel gave. */
export interface Use {
  host: Tenant
  addon: string
  option: string
  signal?: AbortSignal
}

/** What is chosen in one of the add-on's own options, which must be of that type. */
export async function selection<Type extends SelectorType>(
  { host, addon, option }: Use,
  type: Type,
): Promise<{ value: OptionValues[Type]; scope?: string }> {
  const settings = await host.settings.list(addon)
  const kinds = settings.map(({ name, type, scope }) => ({ name, type, scope }))
  const found = findOption(addon, kinds, option)
  if (found.type !== type) {
    throw new AddonError(
      'E_ARGUMENTS_INVALID',
      `Option "${option}" is of type ${found.type}, and not ${type}`,
      {
        hint: `Pass the handle of a ${type}.`,
        addon,
      },
    )
  }
  const value = await host.settings.get(addon, option)
  if (value) return { value: value as OptionValues[Type], scope: found.scope }
  throw new AddonError('E_SETTING_MISSING', `Nothing is chosen for "${option}" of ${addon}`, {
    fixes: [{ action: 'set', addon, option }],
    addon,
  })
}

/** The error for a choice that cannot be used. */
export function unusable(
  { addon, option }: Use,
  why: string,
  hint = '',
  fixes: Fix[] = [],
): AddonError {
  return new AddonError('E_SETTING_INVALID', `"${option}" of ${addon} ${why}`, {
    hint: `${hint} ${fixes.length > 0 ? 'Or choose' : 'Choose'} another.`.trim(),
    fixes: [...fixes, { action: 'set', addon, option }],
    addon,
  })
}

/** The offer that a stored value names, which must exist and fit the scope. */
export function chosenAmong<Item extends Offer>(
  use: Use,
  offers: readonly Item[],
  value: string,
  scope?: string,
): Item {
  const named = offers.filter((offer) => offer.value === value)
  const [chosen] = inScope(named, scope)
  if (chosen) return chosen
  const why = named.length > 0 ? `is outside its scope, ${scope}` : 'no enabled add-on has'
  const others = inScope(offers, scope).map((offer) => offer.value)
  throw unusable(use, `names "${value}", which ${why}`, suggest(value, others))
}
