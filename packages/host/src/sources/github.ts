import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { AddonError } from '@addons/core'
import type { NetworkContext } from '../network.js'
import { networkContext } from '../network.js'
import { checkCommit, checkRepository, cleanPath, isRef } from './checks.js'
import { authorization, explain, findCommit, listNames } from './github-api.js'
import { download } from './http.js'
import { unknownRef } from './refs.js'
import type { Download, FetchContext, GitHubSource, Refs } from './source.js'
import { extractZip } from './zip.js'

/** Fetches a folder of one commit from GitHub's archive of it. */
export async function fetchGitHub(
  source: GitHubSource,
  context: FetchContext,
): Promise<Download<GitHubSource>> {
  const repository = checkRepository(source.repository)
  const { ref, path, commit } = await locate(source, context)
  const file = join(context.into, 'archive.zip')
  const { githubApi, githubArchive } = networkContext(context).endpoints
  const headers = authorization(context)
  // The API redirects to a private archive. A public one costs none of the API's hourly requests.
  const url = headers.authorization
    ? `${githubApi}/repos/${repository}/zipball/${commit}`
    : `${githubArchive}/${repository}/zip/${commit}`
  await download(url, file, context, { headers }).catch((error: unknown) => {
    throw explain(error, `${repository} at ${commit.slice(0, 7)}`, context)
  })
  const options = { path, stripTop: true, shown: `github:${repository}`, signal: context.signal }
  const dir = await extractZip(file, context.into, options)
  await rm(file)
  return {
    dir,
    resolved: { kind: 'github', repository, ...(ref && { ref }), ...(path && { path }), commit },
  }
}

/** Asks GitHub for a repository's branches and tags. */
export async function listGitHubRefs(
  { repository }: GitHubSource,
  context: NetworkContext,
): Promise<Refs> {
  const branches = await listNames(repository, 'branches', context)
  const tags = await listNames(repository, 'tags', context)
  return { head: (await findCommit(repository, 'HEAD', context)) ?? '', branches, tags }
}

interface Place {
  ref: string | undefined
  path: string | undefined
  commit: string
}

async function locate(source: GitHubSource, context: NetworkContext): Promise<Place> {
  const inUrl = source.tree === undefined ? undefined : await splitTree(source, context)
  const ref = source.ref ?? inUrl?.ref
  const path = cleanPath(source.path ?? inUrl?.path)
  if (source.commit) return { ref, path, commit: checkCommit(source.commit) }
  if (inUrl && inUrl.ref === ref) return { ref, path, commit: inUrl.commit }
  const commit = await findCommit(source.repository, ref ?? 'HEAD', context)
  if (commit === undefined) throw await noSuchRef(source, ref ?? 'HEAD', context)
  return { ref, path, commit }
}

/** Finds the shortest start of `<ref>/<path>` that is a ref, for refs may hold slashes too. */
async function splitTree(source: GitHubSource, context: NetworkContext): Promise<Place> {
  const parts = cleanPath(source.tree)?.split('/') ?? []
  for (let end = 1; end <= parts.length; end++) {
    const ref = parts.slice(0, end).join('/')
    if (end > 1 && !isRef(ref)) break
    const commit = await findCommit(source.repository, ref, context)
    if (commit !== undefined) return { ref, path: parts.slice(end).join('/'), commit }
  }
  throw await noSuchRef(source, parts[0] ?? '', context)
}

async function noSuchRef(
  source: GitHubSource,
  ref: string,
  context: NetworkContext,
): Promise<AddonError> {
  return unknownRef(`github:${source.repository}`, ref, await listGitHubRefs(source, context))
}
