import { AddonError } from '@addons/core'

const MOST_CHARACTERS = 200
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/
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

/** A folder's name that every file system takes, and tells from others whatever their letter case. */
export function folderName(name: string): string {
  const escaped = (text: string): string => Buffer.from(text).toString('hex').replace(/../g, '%$&')
  const safe = name.normalize().replace(/[^a-z0-9_-]+/g, escaped)
  return WINDOWS_DEVICE.test(safe) ? escaped(safe) : safe
}
