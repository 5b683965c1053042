import { join } from 'node:path'
import { AddonError, isAddonError } from '@addons/core'
import { homesWithin, realPath } from '../files.js'
import type { Paths } from '../home.js'
import type { NetworkContext } from '../network.js'
import type { NewFolder } from '../registry/workspace.js'
import { fetchSource } from '../sources/fetch.js'
import { describeSource } from '../sources/parse.js'
import type { Source } from '../sources/source.js'

/** A source as a folder on this machine, which is all that the later steps know of it. */
export interface Fetched {
  /** From which the same files can be fetched again. */
  origin: Source
  dir: string
  /** Folders within `dir` that are no part of the add-on. */
  excluded: string[]
}

/** The first step of an install. All but a folder is fetched into the workspace. */
export async function fetchFiles(
  source: Source,
  paths: Paths,
  newFolder: NewFolder,
  network: NetworkContext,
): Promise<Fetched> {
  if (source.kind !== 'directory') {
    const into = join(paths.addons, await newFolder())
    const { dir, resolved } = await fetchSource(source, { ...network, into })
    return { origin: resolved, dir, excluded: [] }
  }
  const dir = realPath(source.dir)
  const excluded = homesWithin(dir, paths)
  if (excluded.includes('')) {
    throw new AddonError('E_SOURCE_INVALID', `${dir} is the home or its profile, not an add-on`, {
      hint: 'Keep the add-on and the home in folders of their own. One may be inside the other.',
    })
  }
  return { origin: { kind: 'directory', dir }, dir, excluded }
}

/** Runs `task`. Its errors name the source, and not a download's folder that is about to go. */
export async function naming<T>({ origin, dir }: Fetched, task: () => Promise<T>): Promise<T> {
  try {
    return await task()
  } catch (error) {
    if (origin.kind === 'directory' || !isAddonError(error) || !error.message.includes(dir)) {
      throw error
    }
    const { code, message } = error
    const renamed = message.split(dir).join(describeSource(origin))
    throw new AddonError(code, renamed, { ...error, cause: error })
  }
}
