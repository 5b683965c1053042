import { pathToFileURL } from 'node:url'
import { AddonError, isAddonError, resolveText } from '@addons/core'
import { folderPath, readManifest, toSemver } from '@addons/core/internal/manifest'
import { withTempFolder } from '../files.js'
import { type NetworkContext, networkContext } from '../network.js'
import { checkExports } from '../pack/exports.js'
import { checkRef } from '../sources/checks.js'
import { withoutCredentials } from '../sources/credentials.js'
import { fetchSource } from '../sources/fetch.js'
import { runGit } from '../sources/git-process.js'
import { parseSource } from '../sources/parse.js'
import { pinnedContents } from '../sources/pins.js'
import { signerOf } from '../sources/signature.js'
import { MOVING_REF } from './entries.js'
import type { CatalogSettings, PublishedEntry, PublishOptions } from './types.js'

const GITHUB_OVER_SSH = /^(?:ssh:\/\/)?git@github\.com[:/]/i
const DIFFERENCES = [
  'E_PIN_MISMATCH',
  'E_MANIFEST_MISSING',
  'E_MANIFEST_INVALID',
  'E_SOURCE_INVALID',
]
const RETAG = 'Commit the folder as it is, and tag that commit.'
const TAG_IT = 'Tag the release, as in "git tag v1.0.0", and give that tag or a commit as --ref.'

/** A state of an author's repository that will not change. */
interface Release {
  root: string
  /** The add-on's folder in the repository, or `''`. */
  path: string
  ref: string
  commit: string
  origin: string | undefined
}

/** Runs git, giving undefined if git says no. */
type Git = (...args: string[]) => Promise<string | undefined>

/** The entry for the add-on in a folder. A repository's is given once it is sure to install. */
export async function entryFor(
  folder: string,
  { ref, url, signal, types: others = [] }: PublishOptions,
  options: CatalogSettings,
): Promise<PublishedEntry> {
  const dir = folderPath(folder)
  const types = [...others, ...(options.kinds ?? []).map((kind) => kind.type)]
  const manifest = await readManifest(dir, { types })
  const { id, name, description, author, version, type, sha256 } = manifest
  if (sha256 === undefined) {
    throw unpublishable(
      `The manifest in ${dir} has no "sha256"`,
      'Pin it with "addons hash <folder> --write", then commit and tag that.',
    )
  }
  await pinnedContents(dir, [sha256])
  await checkExports(dir, manifest)
  const texts = { name: resolveText(name, 'en'), description: resolveText(description, 'en') }
  const signer = signerOf(manifest)
  const about = { id, ...texts, author, version, type, ...(signer && { signer }) }
  const archive = url && archiveAt(url, ref, version)
  if (archive) return { ...about, url: archive, sha256 }
  const context = networkContext(options, { signal })
  const release = await releaseOf(dir, { ref, version }, context)
  const place = placeOf(url ?? release.origin, release.path)
  await assertReleased(release, { sha256, type, signer }, context)
  return { ...about, ...place, ref: release.ref, sha256 }
}

/** The lasting address of a release that is an npm package or a ZIP on the web. */
function archiveAt(address: string, ref: string | undefined, version: string): string | undefined {
  const url = withoutCredentials(address)
  const source = parseSource(url, { ref })
  // A range or a tag would come to mean files that the pin does not fit.
  if (source.kind === 'npm') return `npm:${source.name}@${toSemver(version)}`
  return source.kind === 'zip' && /^https?:/i.test(url) ? url : undefined
}

function placeOf(address: string | undefined, path: string): Partial<PublishedEntry> {
  // Readers of a catalog have no SSH key of the author's, and need none for GitHub.
  const url = address && withoutCredentials(address).replace(GITHUB_OVER_SSH, 'https://github.com/')
  const source = url ? parseSource(url) : undefined
  if (source?.kind === 'github') {
    return {
      github_url: `https://github.com/${source.repository}`,
      ...(path && { github_path: path }),
    }
  }
  if (source?.kind === 'git') return { url, ...(path && { path }) }
  throw unpublishable(
    url
      ? `${url} is not a git repository, a ZIP on the web or an npm package`
      : 'The repository has no remote named "origin"',
    'Give its public address with --url.',
  )
}

/** Fetches the release as an install would, so that line endings and ignored files count alike. */
async function assertReleased(
  { root, path, ref, commit }: Release,
  { sha256, type, signer }: Pick<PublishedEntry, 'sha256' | 'type' | 'signer'>,
  context: NetworkContext,
): Promise<void> {
  await withTempFolder(async (into) => {
    const url = pathToFileURL(root).href
    const { dir } = await fetchSource(
      { kind: 'git', url, commit, ...(path && { path }) },
      { ...context, into },
    )
    await pinnedContents(dir, [sha256])
    // The digest leaves the pin and the signature out.
    const released = await readManifest(dir, { types: [type] })
    if (released.sha256 !== sha256 || signerOf(released) !== signer) {
      const what = released.sha256 === sha256 ? 'signature' : 'pin'
      throw unpublishable(`The manifest at ${ref} does not have the folder's ${what}`, RETAG)
    }
  }).catch((cause) => {
    if (!isAddonError(cause) || !DIFFERENCES.includes(cause.code)) throw cause
    throw new AddonError('E_PIN_MISMATCH', `The files at ${ref} differ from the folder's`, {
      hint: `${RETAG} If "git status" shows nothing, look for ignored files and converted line endings.`,
      cause,
    })
  })
}

/** The refusal to make an entry. */
function unpublishable(message: string, hint: string): AddonError {
  return new AddonError('E_NOT_PUBLISHABLE', message, { hint })
}

/** The release that `ref` names; without one, the version's tag, else the present commit. */
async function releaseOf(
  dir: string,
  wanted: { ref: string | undefined; version: string },
  context: NetworkContext,
): Promise<Release> {
  const git: Git = async (...args) => {
    const { ok, output } = await runGit({ ...context, shown: dir, options: ['-C', dir] }, args)
    return ok ? output.replace(/\r?\n$/, '') : undefined
  }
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
  if (branch || MOVING_REF.test(ref)) {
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
