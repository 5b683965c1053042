import { resolve } from 'node:path'
import { AddonError } from '@addons/core'
import type { Paths } from '../home.js'
import { homesWithin, realPath } from './files.js'
import type { SourceKind } from './installed.js'

/** A source as a folder on this machine, which is all that the later steps know of it. */
export interface Fetched {
  kind: SourceKind
  dir: string
  /** Folders within `dir` that are no part of the add-on. */
  excluded: string[]
}

/** The first step of an install: finds the folder that `source` names. */
export async function fetchSource(source: string, paths: Paths): Promise<Fetched> {
  // An empty variable in a script must not install the current folder.
  if (source.trim() === '') {
    throw new AddonError('E_SOURCE_INVALID', 'No source was given', {
      hint: 'Give the add-on\'s folder; "." is the current one.',
    })
  }
  const dir = realPath(resolve(source))
  const excluded = homesWithin(dir, paths)
  if (excluded.includes('')) {
    throw new AddonError('E_SOURCE_INVALID', `${dir} is the home or its profile, not an add-on`, {
      hint: 'Keep the add-on and the home in folders of their own. One may be inside the other.',
    })
  }
  return { kind: 'directory', dir, excluded }
}
