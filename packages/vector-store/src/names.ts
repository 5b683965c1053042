import { AddonError, folderName } from '@addons/core/internal'

const MOST_CHARACTERS = 200
const PATH_OR_CONTROL = /^\.|[/\\\p{Cc}\p{Cs}]/u

/** An index's name in its one spelling. Refuses one that looks like a path. */
export function indexName(name: unknown): string {
  if (typeof name === 'string' && name !== '' && !PATH_OR_CONTROL.test(name)) {
    if (folderName(name).length <= MOST_CHARACTERS) return name.normalize()
  }
  throw new AddonError('E_ID_INVALID', `${JSON.stringify(name)} cannot name an index`, {
    hint: 'Use a short name, such as "manuals", with no slash and no leading dot.',
  })
}
