import { AddonError } from '@addons/core'
import type { NetworkContext } from '../network.js'
import { networkContext } from '../network.js'
import { checkRef, checkRepository, isCommit } from './checks.js'
import { fetchBytes } from './http.js'
import { statusOf } from './request.js'

const MOST_ANSWER = 4 * 1024 ** 2
const PAGE_SIZE = 100
const MOST_PAGES = 100

/** The commit that `ref` names, unless GitHub knows no such ref or repository. */
export async function findCommit(
  repository: string,
  ref: string,
  context: NetworkContext,
): Promise<string | undefined> {
  if (isCommit(ref)) return ref.toLowerCase()
  const route = `commits/${checkRef(ref).split('/').map(encodeURIComponent).join('/')}`
  try {
    const answer = (await ask(repository, route, 'application/vnd.github.sha', context)).trim()
    if (isCommit(answer)) return answer
    throw notGitHub(repository)
  } catch (error) {
    // GitHub answers 422 for an unknown ref, and 409 for a repository with no commits.
    if ([404, 409, 422].includes(statusOf(error) ?? 0)) return undefined
    throw explain(error, repository, context)
  }
}

/** Every branch or tag, with its commit. */
export async function listNames(
  repository: string,
  kind: 'branches' | 'tags',
  context: NetworkContext,
): Promise<Map<string, string>> {
  const names = new Map<string, string>()
  for (let page = 1; page <= MOST_PAGES; page++) {
    const route = `${kind}?per_page=${PAGE_SIZE}&page=${page}`
    const answer = await ask(repository, route, 'application/vnd.github+json', context).catch(
      (error: unknown) => {
        throw explain(error, repository, context)
      },
    )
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
  const options = { limit: MOST_ANSWER, headers: { accept, ...authorization(context) } }
  return (await fetchBytes(url, { ...context, onProgress: undefined }, options)).toString()
}

/** The header that carries `GITHUB_TOKEN`, if that is set. */
export function authorization({ env }: NetworkContext): Record<string, string> {
  const token = env.GITHUB_TOKEN?.trim()
  return token ? { authorization: `Bearer ${token}` } : {}
}

/** Restates a refusal by GitHub with what to do about it. Other errors stay as they are. */
export function explain(error: unknown, what: string, context: NetworkContext): unknown {
  const hasToken = 'authorization' in authorization(context)
  const failed = (message: string, hint: string): AddonError =>
    new AddonError('E_DOWNLOAD_FAILED', message, { hint, cause: error })
  switch (statusOf(error)) {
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
