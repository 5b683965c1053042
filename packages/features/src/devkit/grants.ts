import type { Permissions } from '@addons/core/internal/manifest'
import type { Tenant } from '@addons/host'
import { Folder, idFor } from './folder.js'
import { recordsOf } from './records.js'

/** What the manifest of an add-on in the workspace asks for, to show to the operator. */
export async function requestedPermissions(workspace: string, id: string): Promise<Permissions> {
  const { manifestIn, permissionsIn } = await import('./vet.js')
  return permissionsIn(await manifestIn(await new Folder(workspace, id).snapshot()))
}

/** Sets the most that an add-on may have from its next `devkit_enable` on. It is the operator's act. */
export async function grantPermissions(
  host: Tenant,
  id: string,
  permissions: Permissions,
): Promise<void> {
  await recordsOf(host).update(({ grants }) => {
    grants[idFor(id)] = permissions
  })
}
