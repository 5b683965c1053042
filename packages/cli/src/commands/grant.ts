import { resolve } from 'node:path'
import type { PermissionKind } from '@addons/core'
import type { AddonInfo } from '@addons/host'
import { findAddons, noteProblem } from '../addons.js'
import type { Session } from '../session.js'

interface Input {
  id: string
  permission: PermissionKind
  value: string
}

/** `addons grant` */
export async function grant(input: Input, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const value = meant(input)
  const addon = await host.grant(input.id, input.permission, value)
  return show(addon, `Granted ${addon.id}: ${input.permission} ${value}`, session)
}

/** `addons revoke` */
export async function revoke(input: Input, session: Session): Promise<unknown> {
  const { id, permission } = input
  const host = await session.openHost({ start: false })
  // A manifest's relative path is not one from the current folder.
  const held = Object.values(findAddons(host, [id])[0]?.permissions ?? {}).flat()
  const value = held.includes(input.value) ? input.value : meant(input)
  const addon = await host.revoke(id, permission, value)
  return show(addon, `Revoked from ${id}: ${permission} ${value}`, session)
}

/** On a command line, a relative path starts in the current folder. */
function meant({ permission, value }: Input): string {
  const isPath = permission === 'read' || permission === 'write'
  return isPath && value && !value.startsWith('~') ? resolve(value) : value
}

function show(addon: AddonInfo, outcome: string, session: Session): object {
  session.print(outcome)
  noteProblem(addon, session)
  return { id: addon.id, permissions: addon.permissions }
}
