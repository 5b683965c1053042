import { AddonError } from '@addons/core'

/** The error for an id under which nothing is stored. */
export function noSuchConversation(id: string): AddonError {
  return new AddonError('E_NOT_FOUND', `There is no conversation "${id}"`, {
    hint: 'To see those that are stored, run: addons conversations list',
  })
}
