import { readdirSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { NetworkContext } from '../network.js'
import { checkCommit, checkRef, cleanPath, isCommit, unknownRef } from './checks.js'
import { writeTree } from './git-files.js'
import { git, gitFailed, openRemote, type Remote, runGit } from './git-process.js'
import { MOST_DOWNLOADED, tooLarge } from './limits.js'
import type { Download, FetchContext, GitSource, Refs } from './source.js'

const EVERYTHING = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*']
const SHA256_DIGITS = 64

/** Fetches a folder of one commit with the user's git. Its files have the committed bytes. */
export async function fetchGit(
  source: GitSource,
  context: FetchContext,
): Promise<Download<GitSource>> {
  const path = cleanPath(source.path)
  const wanted = source.commit ? checkCommit(source.commit) : checkRef(source.ref ?? 'HEAD')
  const remote = await openRemote(source.url, context)
  const advertised = await advertisedRefs(remote)
  const name = isCommit(wanted) ? undefined : fullName(wanted, advertised)
  const unknown = (): Error => unknownRef(remote.shown, wanted, toRefs(advertised))
  if (name === undefined && !/^[\da-f]{7,64}$/i.test(wanted)) throw unknown()

  const gitDir = join(context.into, 'repository')
  const local = { ...remote, env: { ...remote.env, GIT_DIR: gitDir } }
  try {
    const [anyId] = advertised.values()
    const hash = anyId?.length === SHA256_DIGITS ? 'sha256' : 'sha1'
    const env = { ...local.env, GIT_DEFAULT_HASH: hash }
    await git({ ...local, env }, ['init', '--bare', '--template='])
    // The id of a commit that a name points to is fetched by that name, which all servers allow.
    const id = wanted.toLowerCase()
    const tip = name ?? [...advertised].find(([, commit]) => commit === id)?.[0]
    await fetchObjects(local, gitDir, tip, isCommit(id) ? id : undefined, context)
    const revision = `${name === undefined ? id : 'refs/fetched'}^{commit}`
    const { ok, output } = await runGit(local, ['rev-parse', '--verify', '--quiet', revision])
    if (!ok) throw unknown()
    const commit = output.trim()
    const dir = await writeTree(local, commit, path, context.into)
    return { dir, resolved: { ...source, url: remote.shown, commit } }
  } finally {
    await rm(gitDir, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** Asks a repository for its branches and tags, and fetches nothing. */
export async function listGitRefs(source: GitSource, context: NetworkContext): Promise<Refs> {
  return toRefs(await advertisedRefs(await openRemote(source.url, context)))
}

/** Each full name with its commit. */
async function advertisedRefs(remote: Remote): Promise<Map<string, string>> {
  const output = await git(remote, ['ls-remote', '--', remote.url])
  const refs = new Map<string, string>()
  // The line of an annotated tag is followed by one, ending in ^{}, with its commit.
  for (const [, id = '', name = ''] of output.matchAll(/^([\da-f]+)\t([^^\n]+)/gm)) {
    refs.set(name, id)
  }
  if (refs.size === 0) throw gitFailed(remote, 'fatal: it has no commits')
  return refs
}

function toRefs(advertised: Map<string, string>): Refs {
  const under = (prefix: string): Map<string, string> =>
    new Map(
      [...advertised]
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, commit]) => [name.slice(prefix.length), commit]),
    )
  return {
    head: advertised.get('HEAD') ?? '',
    branches: under('refs/heads/'),
    tags: under('refs/tags/'),
  }
}

/** In git's own order, in which a tag wins over a branch of its name. */
function fullName(ref: string, advertised: Map<string, string>): string | undefined {
  const prefixes = ['', 'refs/', 'refs/tags/', 'refs/heads/']
  return prefixes.map((prefix) => prefix + ref).find((name) => advertised.has(name))
}

/** Tries the smallest fetch first, for not every server cuts history short or serves any commit. */
async function fetchObjects(
  local: Remote,
  gitDir: string,
  tip: string | undefined,
  commit: string | undefined,
  { onProgress }: FetchContext,
): Promise<void> {
  let received = 0
  const watch = (): boolean => {
    const size = sizeOf(join(gitDir, 'objects'))
    if (size > MOST_DOWNLOADED) throw tooLarge(local.shown, MOST_DOWNLOADED)
    if (size <= received) return false
    received = size
    onProgress?.(size)
    return true
  }
  const one = tip ?? commit
  const refspecs = one === undefined ? [] : [`+${checkRef(one)}:refs/fetched`]
  const attempts = [
    ...refspecs.map((refspec) => ['--depth=1', '--', local.url, refspec]),
    ['--', local.url, ...(tip === undefined ? EVERYTHING : refspecs)],
  ]
  const command = ['fetch', '--progress', '--no-tags', '--no-recurse-submodules']
  let errors = ''
  for (const attempt of attempts) {
    const result = await runGit(local, [...command, ...attempt], { watch })
    watch()
    if (result.ok) return
    errors = result.errors
  }
  throw gitFailed(local, errors)
}

function sizeOf(dir: string): number {
  let size = 0
  for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
    const stats = statSync(join(dir, name), { throwIfNoEntry: false })
    if (stats?.isFile()) size += stats.size
  }
  return size
}
