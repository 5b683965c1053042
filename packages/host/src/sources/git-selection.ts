import { AddonError } from '@addons/core'
import { isSelected } from '@addons/core/internal/integrity'
import { checkNames, twinsIn } from './limits.js'
import { memberPath } from './members.js'

/** Something in a commit. */
export interface TreeEntry {
  path: string
  kind: 'file' | 'symbolic link' | 'submodule'
  id: string
  size: number
  isExecutable: boolean
  /** Where a file's bytes wait, under a name that is safe. */
  saved: string
}

/**
 * The entries that can be written alike on every system. Of the others, those that the selection
 * leaves out are dropped and the rest are refused.
 */
export function chooseEntries(listed: TreeEntry[], shown: string): TreeEntry[] {
  for (const { path } of listed) memberPath(path, shown)
  const entries = listed.filter(({ path }) => !/(^|[/\\])\.git([/\\]|$)/i.test(path))
  const files = new Map(
    entries.filter(({ kind }) => kind === 'file').map((file) => [file.path, file.saved]),
  )
  const twins = new Set([...twinsIn(entries.map(({ path }) => path))].flat())
  const hasTwin = (path: string): boolean =>
    path.split('/').some((_, index, parts) => twins.has(parts.slice(0, index + 1).join('/')))
  const chosen = entries.filter(({ path, kind }) => {
    if (kind === 'file' && !hasTwin(path)) return true
    // The rules of an ignore file that is a link are unknown, so it matters wherever its folder does.
    const place = kind === 'file' ? path : path.replace(/(?<=^|\/)\.(addon|git)ignore$/, 'stand-in')
    if (!isSelected(kind === 'submodule' ? `${path}/stand-in` : place, (file) => files.get(file)))
      return false
    if (kind === 'file') return true
    throw new AddonError(
      'E_UNSAFE_PATH',
      `${JSON.stringify(path)} in ${shown} is a ${kind}, and an add-on may hold only files and folders`,
      { hint: 'Commit real files in its place, or list it in .addonignore.' },
    )
  })
  checkNames(
    shown,
    chosen.map(({ path }) => path),
  )
  return chosen
}
