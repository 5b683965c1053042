import { pathToFileURL } from 'node:url'
import { AddonError, isAddonError, resolveText } from '@addons/core'
import { folderPath, readManifest, toSemver } from '@addons/core/internal/manifest'
import { withTempFolder } from '../files.js'
import type { NetworkContext } from '../network.js'
import { networkContext } from '../network.js'
import { checkExports } from '../pack/exports.js'
import { withoutCredentials } from '../sources/credentials.js'
import { fetchSource } from '../sources/fetch.js'
import { parseSource } from '../sources/parse.js'
import { pinnedContents } from '../sources/pins.js'
import { type Release, releaseOf, unpublishable } from './release.js'
import type { CatalogSettings, PublishedEntry, PublishOptions } from './types.js'

const GITHUB_OVER_SSH = /^(?:ssh:\/\/)?git@github\.com[:/]/i
const DIFFERENCES = [
  'E_PIN_MISMATCH',
  'E_MANIFEST_MISSING',
  'E_MANIFEST_INVALID',
  'E_SOURCE_INVALID',
]
const RETAG = 'Commit the folder as it is, and tag that commit.'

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
  const about = { id, ...texts, author, version, type }
  const archive = url && archiveAt(url, ref, version)
  if (archive) return { ...about, url: archive, sha256 }
  const context = networkContext(options, { signal })
  const release = await releaseOf(dir, { ref, version }, context)
  const place = placeOf(url ?? release.origin, release.path)
  await assertReleased(release, { sha256, type }, context)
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
  { sha256, type }: { sha256: string; type: string },
  context: NetworkContext,
): Promise<void> {
  await withTempFolder(async (into) => {
    const url = pathToFileURL(root).href
    const { dir } = await fetchSource(
      { kind: 'git', url, commit, ...(path && { path }) },
      { ...context, into },
    )
    await pinnedContents(dir, [sha256])
    // The digest leaves the pin itself out.
    if ((await readManifest(dir, { types: [type] })).sha256 !== sha256) {
      throw unpublishable(`The manifest at ${ref} does not have the folder's pin`, RETAG)
    }
  }).catch((cause) => {
    if (!isAddonError(cause) || !DIFFERENCES.includes(cause.code)) throw cause
    throw new AddonError('E_PIN_MISMATCH', `The files at ${ref} differ from the folder's`, {
      hint: `${RETAG} If "git status" shows nothing, look for ignored files and converted line endings.`,
      cause,
    })
  })
}
