import { AddonError } from '@addons/core'
import type { NetworkContext } from '../network.js'
import { checkRef } from '../sources/checks.js'
import { runGit } from '../sources/git-process.js'
import { isMovingName } from './refs.js'

/** A state of an author's repository that will not change. */
export interface Release {
  root: string
  /** The add-on's folder in the repository, or `''`. */
  path: string
  ref: string
  commit: string
  origin: string | undefined
}

/** Runs git, giving undefined if git says no. */
type Git = (...args: string[]) => Promise<string | undefined>

const TAG_IT = 'Tag the release, as in "git tag v1.0.0", and give that tag or a commit as --ref.'

/** The refusal to make an entry. */
export function unpublishable(message: string, hint: string): AddonError {
  return new AddonError('E_NOT_PUBLISHABLE', message, { hint })
}

/** The release that `ref` names; without one, the version's tag, else the present commit. */
export async function releaseOf(
  dir: string,
  wanted: { ref: string | undefined; version: string },
  context: NetworkContext,
): Promise<Release> {
  const git = gitIn(dir, context)
  const root = await git('rev-parse', '--show-toplevel')
  const head = root && (await commitOf(git, 'HEAD'))
  if (!root || !head) {
    throw unpublishable(
      `${dir} is not in a git repository that has a commit`,
      'Commit it. If it is published as a ZIP or on npm, give that address with --url.',
    )
  }
  const path = (await git('rev-parse', '--show-prefix'))?.replace(/\/$/, '') ?? ''
  const origin = await git('config', '--get', 'remote.origin.url')
  if (wanted.ref !== undefined) return { root, path, origin, ...(await fixed(git, wanted.ref)) }
  // In a repository of several add-ons, a tag of that name may be another one's release.
  for (const ref of [`v${wanted.version}`, wanted.version]) {
    const commit = await commitOf(git, `refs/tags/${ref}`)
    if (commit && (path === '' || commit === head)) return { root, path, origin, ref, commit }
  }
  return { root, path, origin, ref: head, commit: head }
}

async function fixed(git: Git, written: string): Promise<{ ref: string; commit: string }> {
  const ref = checkRef(written).replace(/^refs\/tags\//, '')
  const branch = await git(
    'for-each-ref',
    '--count=1',
    `refs/heads/${ref}`,
    `refs/remotes/*/${ref}`,
  )
  if (branch || isMovingName(ref)) {
    throw unpublishable(
      `The ref "${ref}" moves, and the entry would stop working when it did`,
      TAG_IT,
    )
  }
  const tagged = await commitOf(git, `refs/tags/${ref}`)
  if (tagged) return { ref, commit: tagged }
  const commit = /^[0-9a-f]{7,64}$/i.test(ref) ? await commitOf(git, ref) : undefined
  if (commit) return { ref: commit, commit }
  throw unpublishable(`The repository has no tag or commit "${ref}"`, TAG_IT)
}

function commitOf(git: Git, name: string): Promise<string | undefined> {
  return git('rev-parse', '--quiet', '--verify', `${name}^{commit}`)
}

function gitIn(dir: string, context: NetworkContext): Git {
  return async (...args) => {
    const { ok, output } = await runGit({ ...context, shown: dir, options: ['-C', dir] }, args)
    return ok ? output.replace(/\r?\n$/, '') : undefined
  }
}
