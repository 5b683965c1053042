import { fileURLToPath } from 'node:url'
import { AddonError } from '@addons/core'
import { exists } from '../files.js'
import { isRemote } from '../install/origin.js'
import type { Source } from '../sources/source.js'

/** Refuses a recorded folder, ZIP or repository that this machine lacks, as after a move. */
export function assertPresent(id: string, source: Source): void {
  const path = isRemote(source) ? undefined : pathOf(source)
  if (path === undefined || exists(path)) return
  throw new AddonError('E_SOURCE_INVALID', `${id} came from ${path}, which is not there now`, {
    hint: 'Put it back, or install it from where it is. Settings and data are kept.',
    fixes: [{ action: 'reinstall', addon: id }],
    addon: id,
  })
}

function pathOf(source: Source): string | undefined {
  if (source.kind === 'directory') return source.dir
  if (source.kind === 'zip') return source.location
  if (source.kind !== 'git') return undefined
  const path = source.url.startsWith('file:') ? fileURLToPath(source.url) : source.url
  // Git tries the name with this ending too.
  return exists(`${path}.git`) ? undefined : path
}
