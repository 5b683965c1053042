import type { Dirent } from 'node:fs'
import { opendir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError } from '@addons/file-preview'
import { resolveInside } from '@addons/file-preview/folder'

const MOST_ENTRIES = 100_000

/** The names in one folder, sorted as people read them. */
export interface Listing {
  folders: string[]
  files: string[]
  /** Whether it has more entries than were read. */
  cut: boolean
}

/** Lists a folder under `root`. It leaves out links that lead outside or nowhere, pipes and devices. */
export async function list(root: string, path: string): Promise<Listing> {
  const real = await resolveInside(root, path)
  const entries = await opendir(real, { bufferSize: 1024 }).catch(
    (cause: NodeJS.ErrnoException) => {
      throw new AddonError(
        'E_FILE_UNREADABLE',
        `${path || root} cannot be listed (${cause.code})`,
        {
          hint: 'Check that it is a folder, and that you may read it.',
          cause,
        },
      )
    },
  )
  const listing: Listing = { folders: [], files: [], cut: false }
  let count = 0
  for await (const entry of entries) {
    listing.cut = ++count > MOST_ENTRIES
    if (listing.cut) break
    const target = entry.isSymbolicLink() ? await targetOf(root, join(real, entry.name)) : entry
    if (target?.isDirectory()) listing.folders.push(entry.name)
    else if (target?.isFile()) listing.files.push(entry.name)
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true })
  listing.folders.sort(compare)
  listing.files.sort(compare)
  return listing
}

function targetOf(
  root: string,
  link: string,
): Promise<Pick<Dirent, 'isDirectory' | 'isFile'> | undefined> {
  return resolveInside(root, link)
    .then((real) => stat(real))
    .catch(() => undefined)
}
