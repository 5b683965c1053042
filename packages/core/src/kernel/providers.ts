import { AddonError } from '../errors.js'
import type { Provided } from '../provider.js'
import { suggest } from '../suggest.js'
import type { Mounted } from './types.js'

/** The provider with a name. Built-ins come first, so an installed add-on can take the place of one. */
export function findProvider<Data extends Provided>(
  providers: readonly Mounted<Data>[],
  name: string,
  what: string,
): Mounted<Data> {
  const found = providers.findLast(({ data }) => data.name === name)
  if (found) return found
  const names = new Set(providers.map(({ data }) => data.name))
  throw new AddonError('E_PROVIDER_UNKNOWN', `No enabled add-on is the ${what} "${name}"`, {
    hint: `${suggest(name, names)} Its add-on may be installed, and off.`,
    fixes: [{ action: 'enable', addon: name }],
  })
}
