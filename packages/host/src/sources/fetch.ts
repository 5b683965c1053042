import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError, isAddonError } from '@addons/core'
import type { NetworkContext } from '../network.js'
import type { Download, FetchContext, GitHubSource, GitSource, Refs, Source } from './source.js'

/** Brings a source's files to this machine. A URL taken for git's may resolve to a ZIP. */
export async function fetchSource(source: Source, context: FetchContext): Promise<Download> {
  context.signal?.throwIfAborted()
  switch (source.kind) {
    case 'directory':
      return { dir: source.dir, resolved: source }
    case 'zip':
      return (await import('./zip.js')).fetchZip(source, context)
    case 'npm':
      return (await import('./npm.js')).fetchNpm(source, context)
    case 'github':
      return (await import('./github.js')).fetchGitHub(source, context)
    case 'git':
      return fetchGitOrZip(source, context)
  }
}

/** The commits that a repository's default branch, branches and tags point to now. */
export async function listRefs(
  source: GitSource | GitHubSource,
  context: NetworkContext,
): Promise<Refs> {
  if (source.kind === 'git') return (await import('./git.js')).listGitRefs(source, context)
  return (await import('./github.js')).listGitHubRefs(source, context)
}

async function fetchGitOrZip(source: GitSource, context: FetchContext): Promise<Download> {
  try {
    return await (await import('./git.js')).fetchGit(source, context)
  } catch (gitError) {
    const { url, ref, commit, path } = source
    const mayBeZip = /^https?:/i.test(url) && !/\.git\/?$/i.test(url) && !ref && !commit
    if (!mayBeZip || !saysNothingIsThere(gitError)) throw gitError
    const into = join(context.into, 'zip')
    await mkdir(into)
    try {
      return await fetchSource(
        { kind: 'zip', location: url, ...(path && { path }) },
        { ...context, into },
      )
    } catch (zipError) {
      if (saysNothingIsThere(zipError)) throw gitError
      if (!isAddonError(zipError, 'E_ARCHIVE_INVALID')) throw zipError
      throw new AddonError(
        gitError.code,
        `${zipError.message}. As a git repository: ${gitError.message}`,
        {
          hint: `${gitError.hint} For a ZIP, give its direct download link.`,
        },
      )
    }
  }
}

function saysNothingIsThere(error: unknown): error is AddonError {
  return isAddonError(error) && ['E_DOWNLOAD_FAILED', 'E_PROGRAM_MISSING'].includes(error.code)
}
