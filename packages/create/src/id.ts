import { basename } from 'node:path'
import { AddonError, idFault, isAddonId } from '@addons/core/internal'

/** The id of an add-on made in `dir`, which is the folder's name. */
export function idFor(dir: string): string {
  const name = basename(dir)
  const fault = idFault(name)
  if (fault === undefined) return name
  throw new AddonError(
    'E_ID_INVALID',
    `The folder's name is the add-on's id, and "${name}" ${fault}`,
    {
      hint: `Name the folder "${validIdLike(name)}".`,
    },
  )
}

/** A title for people: "word-count" gives "Word count". */
export function titleFor(id: string): string {
  const words = id.replace(/[._-]+/g, ' ').trim()
  return words.charAt(0).toUpperCase() + words.slice(1)
}

function validIdLike(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z\d])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .slice(0, 64)
    .match(/[a-z\d]+/g)
  const id = words?.join('-') ?? 'my-addon'
  return isAddonId(id) ? id : `my-${id}`
}
