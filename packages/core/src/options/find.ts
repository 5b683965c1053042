import { AddonError } from '../errors.js'
import { suggest } from '../suggest.js'
import type { OptionSpec } from './spec.js'

/** The option with a name, among those of the add-on `id`. Throws `E_SETTING_UNKNOWN` if there is none. */
export function findOption(id: string, options: readonly OptionSpec[], name: string): OptionSpec {
  const option = options.find((candidate) => candidate.name === name)
  if (option) return option
  const names = options.map((candidate) => candidate.name)
  throw new AddonError('E_SETTING_UNKNOWN', `${id} has no option "${name}"`, {
    hint: suggest(String(name), names),
    addon: id,
  })
}
