import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { type NetworkContext, networkContext } from '../network.js'
import {
  checkCommit,
  checkRef,
  checkRepository,
  cleanPath,
  isCommit,
  isRef,
  unknownRef,
} from './checks.js'
import { gitHubAuthorization } from './credentials.js'
import { download, fetchBytes, statusOf } from './http.js'
import type { Download, FetchContext, GitHubSource, Refs } from './source.js'
import { extractZip } from './zip.js'

const MOST_ANSWER = 4 * 1024 ** 2
const PAGE_SIZE = 100
const MOST_PAGES = 100

/** Fetches a folder of one commit from GitHub's archive of it. */
export async function fetchGitHub(
  source: GitHubSource,
  context: FetchContext,
): Promise<Download<GitHubSource>> {
  const repository = checkRepository(source.repository)
  const { ref, path, commit } = await locate(source, context)
  const file = join(context.into, 'archive.zip')
  const { githubApi, githubArchive } = networkContext(context).endpoints
  const headers = gitHubAuthorization(context)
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

/** The ref, folder and commit that a source stands for. */
async function locate(
  source: GitHubSource,
  context: NetworkContext,
): Promise<{ ref?: string; path?: string; commit: string }> {
  const { repository, tree } = source
  const unknown = async (ref: string): Promise<AddonError> =>
    unknownRef(`github:${repository}`, ref, await listGitHubRefs(source, context))
  // Refs may hold slashes too, so the ref in a URL is the shortest start of `tree` that is one.
  const parts = cleanPath(tree)?.split('/') ?? []
  let inUrl: { ref: string; path: string; commit: string } | undefined
  for (let end = 1; end <= parts.length && !inUrl; end++) {
    const ref = parts.slice(0, end).join('/')
    if (end > 1 && !isRef(ref)) break
    const commit = await findCommit(repository, ref, context)
    if (commit !== undefined) inUrl = { ref, path: parts.slice(end).join('/'), commit }
  }
  if (tree !== undefined && !inUrl) throw await unknown(parts[0] ?? '')

  const ref = source.ref ?? inUrl?.ref
  const path = cleanPath(source.path ?? inUrl?.path)
  if (source.commit) return { ref, path, commit: checkCommit(source.commit) }
  if (inUrl && inUrl.ref === ref) return { ref, path, commit: inUrl.commit }
  const commit = await findCommit(repository, ref ?? 'HEAD', context)
  if (commit === undefined) throw await unknown(ref ?? 'HEAD')
  return { ref, path, commit }
}

/** The commit that `ref` names, unless GitHub knows no such ref or repository. */
async function findCommit(
  repository: string,
  ref: string,
  context: NetworkContext,
): Promise<string | undefined> {
  if (isCommit(ref)) return ref.toLowerCase()
  const route = `commits/${checkRef(ref).split('/').map(encodeURIComponent).join('/')}`
  const answer = await ask(repository, route, 'application/vnd.github.sha', context).catch(
    (error) => {
      // GitHub answers 422 for an unknown ref, and 409 for a repository with no commits.
      if (![404, 409, 422].includes(statusOf(error) ?? 0)) throw error
    },
  )
  if (answer === undefined) return undefined
  if (isCommit(answer)) return answer
  throw notGitHub(repository)
}

/** Every branch or tag, with its commit. */
async function listNames(
  repository: string,
  kind: 'branches' | 'tags',
  context: NetworkContext,
): Promise<Map<string, string>> {
  const names = new Map<string, string>()
  for (let page = 1; page <= MOST_PAGES; page++) {
    const route = `${kind}?per_page=${PAGE_SIZE}&page=${page}`
    const answer = await ask(repository, route, 'application/vnd.github+json', context)
    try {
      const items: { name: string; commit: { sha: string } }[] = JSON.parse(answer)
      for (const { name, commit } of items) names.set(name, commit.sha)
      if (items.length < PAGE_SIZE) return names
    } catch {
      throw notGitHub(repository)
    }
  }
  throw new AddonError('E_TOO_LARGE', `github:${repository} has 10,000 ${kind} or more`, {
    hint: `Install it from git+https://github.com/${repository}.git.`,
  })
}

async function ask(
  repository: string,
  route: string,
  accept: string,
  context: NetworkContext,
): Promise<string> {
  const { githubApi } = networkContext(context).endpoints
  const url = `${githubApi}/repos/${checkRepository(repository)}/${route}`
  const options = { limit: MOST_ANSWER, headers: { accept, ...gitHubAuthorization(context) } }
  return fetchBytes(url, { ...context, onProgress: undefined }, options).then(
    (bytes) => bytes.toString().trim(),
    (error) => Promise.reject(explain(error, repository, context)),
  )
}

/** Restates a refusal by GitHub with what to do about it. Other errors stay as they are. */
function explain(error: unknown, what: string, context: NetworkContext): unknown {
  const status = statusOf(error)
  const hasToken = 'authorization' in gitHubAuthorization(context)
  const failed = (message: string, hint: string): AddonError =>
    Object.assign(new AddonError('E_DOWNLOAD_FAILED', message, { hint, cause: error }), { status })
  switch (status) {
    case 401:
      return failed(
        'GitHub does not accept GITHUB_TOKEN',
        'Renew it. Public repositories need none.',
      )
    case 403:
    case 429:
      return failed(
        `GitHub refused to give ${what}, most likely because of its rate limit`,
        hasToken
          ? 'Try again later, and check that GITHUB_TOKEN may read the repository.'
          : 'Set GITHUB_TOKEN, wait up to an hour, or give a git+https:// URL.',
      )
    case 404:
      return failed(
        `GitHub has no ${what}, or it is private`,
        hasToken
          ? 'Check the name, and that GITHUB_TOKEN may read the repository.'
          : 'Check the name. For a private repository, set GITHUB_TOKEN.',
      )
    default:
      return error
  }
}

function notGitHub(repository: string): AddonError {
  return new AddonError('E_DOWNLOAD_FAILED', `The answer about ${repository} is not GitHub's`, {
    hint: 'Check ADDONS_GITHUB_API_URL, and any proxy or sign-in page on this network.',
  })
}
