import { join } from 'node:path'
import { AddonError, isAddonError } from '@addons/core'
import { homesWithin, realPath } from '../files.js'
import { networkContext } from '../network.js'
import { fetchSource } from '../sources/fetch.js'
import { describeSource } from '../sources/parse.js'
import type { Source } from '../sources/source.js'
import type { Request } from './request.js'
import { begin, type Job } from './transaction.js'

/** A source as a folder on this machine, which is all that the later steps know of it. */
export interface Fetched {
  /** From which the same files can be fetched again. */
  origin: Source
  dir: string
  /** Folders within `dir` that are no part of the add-on. */
  excluded: string[]
}

/** The first step of an install. All but a folder is fetched into the workspace. */
export async function fetchFiles(job: Job, { source, expectations }: Request): Promise<Fetched> {
  const { paths } = job.scanner
  const { signal, onProgress, link } = job.options
  if (link && source.kind !== 'directory') {
    throw new AddonError('E_USAGE', 'Only a folder can be linked', {
      hint: 'Leave out the option "link", or put the add-on in a folder and link that.',
    })
  }
  const addon = expectations[0]?.id
  begin(job, 'fetch', addon)
  if (source.kind !== 'directory') {
    const network = networkContext(job.host, {
      signal,
      onProgress: (done, total) => onProgress?.({ step: 'fetch', addon, done, total }),
    })
    const into = join(paths.addons, await job.newFolder())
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
