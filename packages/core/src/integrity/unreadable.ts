import { AddonError, isAddonError, messageOf } from '../errors.js'

/** Gives a code to a failure to read an add-on's files, unless it has one of ours. */
export function unreadable(path: string, cause: unknown): AddonError {
  if (isAddonError(cause)) return cause
  return new AddonError('E_FILE_UNREADABLE', `${path} cannot be read: ${messageOf(cause)}`, {
    hint: 'Check that it exists, that you may read it, and that nothing is changing it.',
    cause,
  })
}
