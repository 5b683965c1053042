import { AddonError } from '@addons/core'

/** The sandbox, without which nothing that a model wrote is run. */
export async function requireSandbox(): Promise<typeof import('@addons/host/sandbox')> {
  const sandbox = await import('@addons/host/sandbox')
  // The tests are run by Node itself, so only bubblewrap will do.
  const presence = await sandbox.sandboxPresence(undefined, ["Node's test runner"])
  if (presence.present) return sandbox
  const message = `The devkit runs code only in a sandbox, and there is none: ${presence.reason}`
  throw new AddonError('E_NO_SANDBOX', message, { hint: presence.fix })
}
