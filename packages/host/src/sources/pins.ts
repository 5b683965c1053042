import { AddonError, isAddonError } from '@addons/core'
import { digestFiles, isLitter, selectFiles } from '@addons/core/internal/integrity'
import { checkLimits } from './limits.js'

/** Files of a folder, and their digest. */
export interface Contents {
  files: string[]
  digest: string
}

/** Whether a path is part of an add-on's content, and not what a system or git keeps beside it. */
export function isContent(file: string): boolean {
  return !isGit(file) && !file.split('/').some(isLitter)
}

/** Whether a path is git's own. Even a pin over the whole tree does not get it installed. */
export function isGit(file: string): boolean {
  return /(^|\/)\.git(\/|$)/i.test(file)
}

/**
 * The files of `dir` that its `pins` vouch for, outside the `excluded` folders. A pin may cover the
 * selection, or the whole tree with or without its litter. Where pins differ in that, the narrowest
 * decides, so that every file is covered by them all. With no pin, it is the selection.
 */
export async function pinnedContents(
  dir: string,
  pins: readonly string[],
  excluded: readonly string[] = [],
): Promise<Contents> {
  const list = async (all: boolean): Promise<string[]> =>
    (await selectFiles(dir, { all })).filter(
      (file) => !excluded.some((folder) => file.startsWith(`${folder}/`)),
    )
  const selection = await contentsOf(dir, await list(false))
  if (pins.every((pin) => pin === selection.digest)) return selection

  const readings = [selection]
  try {
    const tree = await list(true)
    const tidy = tree.filter(isContent)
    if (tidy.length > selection.files.length) readings.push(await contentsOf(dir, tidy))
    if (tree.length > tidy.length) readings.push(await contentsOf(dir, tree))
  } catch (error) {
    // A whole tree with links in it, or past the limits, cannot be what was pinned.
    if (!isAddonError(error, 'E_UNSAFE_PATH') && !isAddonError(error, 'E_TOO_LARGE')) throw error
  }
  const unmet = pins.find((pin) => !readings.some(({ digest }) => digest === pin))
  if (unmet === undefined) return readings.find(({ digest }) => pins.includes(digest)) as Contents
  throw new AddonError(
    'E_PIN_MISMATCH',
    `The files in ${dir} have the digest ${selection.digest}, but are pinned to ${unmet}`,
    {
      hint: 'Get an unchanged copy. If you made the change, pin it with "addons hash <folder> --write".',
    },
  )
}

/** The content of a folder that an install made, if it is still what was hashed then. */
export async function installedContents(
  id: string,
  dir: string,
  digest: string,
): Promise<Contents> {
  let cause: unknown
  try {
    // Everything counts here: an ignore file that appears later must not be able to hide code.
    const contents = await contentsOf(
      dir,
      (await selectFiles(dir, { all: true })).filter(isContent),
    )
    if (contents.digest === digest) return contents
  } catch (error) {
    if (isAddonError(error, 'E_FILE_UNREADABLE')) throw error
    cause = error
  }
  throw new AddonError('E_PIN_MISMATCH', `The files in ${dir} have changed since their install`, {
    hint: 'They can be restored. To work on an add-on, install its folder with the option "link".',
    fixes: [{ action: 'sync' }],
    addon: id,
    cause,
  })
}

async function contentsOf(dir: string, files: string[]): Promise<Contents> {
  checkLimits(dir, files)
  return { files, digest: await digestFiles(dir, files) }
}
