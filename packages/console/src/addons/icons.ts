import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { selectFiles } from '@addons/core/integrity'
import { findIcon, iconType, isIconFile } from '@addons/core/internal/manifest'
import type { AddonFolder, Host } from '@addons/host'

/** A Lucide icon's name, or an image that `GET addons/<id>/icon` gives. */
export type Icon = { name: string } | { file: string }

const MOST_BYTES = 2 ** 20

/** The icons of the enabled add-ons, by id. */
export function iconsOf(host: Host): Map<string, Icon> {
  const icons = new Map<string, Icon>()
  for (const { id, manifest } of foldersOf(host)) {
    const icon = manifest?.icon
    if (icon) icons.set(id, isIconFile(icon) ? { file: icon } : { name: icon })
  }
  return icons
}

/** An add-on's image as a `data:` URL, which has no origin even if it is opened by itself. */
export async function readIcon(host: Host, id: string): Promise<string> {
  const folder = foldersOf(host).find((each) => each.id === id)
  const icon = folder?.manifest?.icon ?? ''
  const type = iconType(icon)
  const file = folder && type && findIcon(icon, await selectFiles(folder.dir))
  if (!folder || !file) {
    throw new AddonError('E_NOT_FOUND', `No enabled add-on "${id}" has an image for an icon`, {
      hint: 'Name one as "icon" in its manifest.',
    })
  }
  const path = join(folder.dir, file)
  if ((await stat(path)).size > MOST_BYTES) {
    throw new AddonError('E_TOO_LARGE', `The icon of ${id} is larger than 1 MiB`, {
      hint: 'Use a smaller image.',
    })
  }
  await folder.verify()
  return `data:${type};base64,${await readFile(path, 'base64')}`
}

function foldersOf(host: Host): AddonFolder[] {
  return [...host.folders(), ...host.layers('theme').addons, ...host.layers('locale').addons]
}
