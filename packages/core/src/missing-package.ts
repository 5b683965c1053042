import { AddonError, messageOf } from './errors.js'

/** What to throw when the import of an optional package has failed. `user` is what needed it. */
export function missingPackage(user: string, name: string, cause: unknown): unknown {
  // Node and bundlers word it in their own ways. Any other failure is not for lack of a package.
  if (!/cannot find|could not resolve/i.test(messageOf(cause))) return cause
  const message = `${user} needs the package "${name}", which is not installed`
  return new AddonError('E_DEPENDENCY_MISSING', message, {
    hint: `Add ${name} to the app's dependencies.`,
    cause,
  })
}
