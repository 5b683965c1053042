import { AddonError, isAddonError } from '@addons/core'

/** Whether an error is about a type that this program does not know. */
export function isAboutType(cause: unknown): cause is AddonError {
  return isAddonError(cause) && (cause.fixes ?? []).some(({ action }) => action === 'define-type')
}

/** Rethrows an error, with a word on `--type` if it is about a type that this program does not know. */
export function suggestType(cause: unknown): never {
  if (!isAboutType(cause)) throw cause
  throw new AddonError('E_MANIFEST_INVALID', cause.message, {
    hint: 'Correct the manifest. If an app defines that type, name it with --type.',
    addon: cause.addon,
    cause,
  })
}
