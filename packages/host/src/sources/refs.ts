import { type AddonError, suggest } from '@addons/core/internal'
import { invalidSource } from './checks.js'
import type { Refs } from './source.js'

/** The error for a ref that the repository does not have, with the nearest that it has. */
export function unknownRef(shown: string, ref: string, { branches, tags }: Refs): AddonError {
  return invalidSource(
    `${shown} has no branch, tag or commit "${ref}"`,
    suggest(ref, new Set([...branches.keys(), ...tags.keys()])),
  )
}
