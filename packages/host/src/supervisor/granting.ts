import {
  AddonError,
  isGrantable,
  PERMISSION_KINDS,
  type PermissionKind,
} from '@addons/core/internal'
import { filesOf } from '../artifacts/entry.js'
import { confinedTo, missingSandbox, withPermission } from '../backends/grants.js'
import { assertConfinable } from '../backends/reach.js'
import { type AddonInfo, describeAddon } from './listing.js'
import type { Supervisor } from './supervisor.js'

const VALUES: Record<PermissionKind, string> = {
  read: 'the path of a file or folder',
  write: 'the path of a file or folder',
  net: 'host, host:port or *.domain, with no scheme or path',
  env: "a variable's name",
  run: "a program's name or path",
}

/** Gives a sandboxed add-on one permission or takes it away, and starts the add-on again with the result. */
export async function setPermission(
  supervisor: Supervisor,
  id: string,
  kind: PermissionKind,
  value: string,
  allowed: boolean,
): Promise<AddonInfo> {
  const { library, profile } = supervisor
  const misuse = (message: string, hint: string): AddonError =>
    new AddonError('E_USAGE', message, { hint, addon: id })
  if (!PERMISSION_KINDS.includes(kind))
    throw misuse(`There is no permission "${kind}"`, `Give one of ${PERMISSION_KINDS.join(', ')}.`)
  if (allowed && !isGrantable(kind, value))
    throw misuse(`${JSON.stringify(value)} cannot be granted as ${kind}`, `Give ${VALUES[kind]}.`)

  await supervisor.applyRevocations()
  const entry = supervisor.version(id) ?? (await library.reread(id))
  const files = filesOf(entry)
  const before = confinedTo(entry, supervisor.grant(id))
  if (!files || !before) {
    const hint = 'Permissions bind only an add-on in a sandbox. An installed one can be isolated.'
    throw misuse(`${id} is not sandboxed`, hint)
  }
  const held = before[kind] ?? []
  if (allowed) assertConfinable(files, { [kind]: [value] }, library.place.home)
  else if (!held.includes(value)) {
    const hint = `Its ${kind} permissions are: ${held.join(', ') || 'none'}.`
    throw misuse(`${id} has no ${kind} permission for ${JSON.stringify(value)}`, hint)
  }
  // Not every sandbox can confine a program, and the add-on would no longer start.
  const absence =
    allowed && kind === 'run' && (await missingSandbox(entry, { run: [value] }, false, library))
  if (absence) throw absence

  await profile.updateGrant(id, (grant) => withPermission(entry, grant, kind, value, allowed))
  if (held.includes(value) !== allowed && supervisor.isEnabled(entry)) {
    library.records.setFailure(files, undefined)
    // The change holds, even if the add-on cannot start with it.
    await supervisor
      .restart(id)
      .then(() => supervisor.reconcile(id))
      .catch((error) => supervisor.report(error, id))
  }
  return describeAddon(supervisor, supervisor.version(id) ?? entry)
}
