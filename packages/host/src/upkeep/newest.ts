import { readManifest } from '@addons/core/manifest'
import { readBundle } from '../bundle/read.js'
import { withTempFolder } from '../files.js'
import { assertPresent } from '../install/origin.js'
import type { SourceOptions } from '../install/types.js'
import { type NetworkContext, networkContext } from '../network.js'
import { isWithin } from '../paths.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { fetchSource, listRefs } from '../sources/fetch.js'
import type { GitHubSource, GitSource, Source } from '../sources/source.js'
import { newestRelease } from './release-tags.js'
import type { UpdateOutcome } from './types.js'
import { isUpload } from './uploads.js'
import type { UpkeepContext } from './work.js'

/** What an add-on's source has now, and how to install exactly that. */
export interface Offer extends Pick<SourceOptions, 'sha256' | 'provenance'> {
  id: string
  type: string
  version: string
  signer?: string
  source: Source
}

/** Why there is nothing to fetch. */
export type Standstill = Pick<UpdateOutcome, 'status' | 'reason'>

const EXACT_VERSION = /^=?\s*v?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/

/** Asks the catalog that an add-on came from, else its source. It leaves the home as it is. */
export async function findNewest(
  { supervisor, options, catalogs }: UpkeepContext,
  { id, origin, provenance, linked }: AddonFiles,
  signal: AbortSignal | undefined,
): Promise<Offer | Standstill> {
  if (linked) return { status: 'skipped', reason: 'It is linked, so edits take effect as they are' }
  if (!origin) return { status: 'skipped', reason: 'It was copied in by hand, and has no source' }
  if (isUpload(origin, supervisor.library.place.paths.home))
    return { status: 'skipped', reason: 'It was uploaded. Upload a newer ZIP to update it' }
  if (provenance?.catalog !== undefined) {
    const entry = await catalogs.find(id, { catalog: provenance.catalog, signal })
    const { catalog, trusted, official } = entry
    return { ...entry, provenance: { ...provenance, catalog, trusted, official } }
  }
  assertPresent(id, origin)
  const network = networkContext(options, { signal })
  const next = await advance(origin, network)
  if ('status' in next) return next

  return withTempFolder(async (into) => {
    const { dir, resolved } = await fetchSource(next, { ...network, into })
    const types = Object.keys(supervisor.library.scanner.folders.types)
    const manifest = await readManifest(await folderOf(id, dir), { types })
    const { type, version } = manifest
    return { id: manifest.id, type, version, source: resolved, provenance }
  })
}

/** A member of a bundle in an npm package has that whole package as its source. */
async function folderOf(id: string, dir: string): Promise<string> {
  const member = (await readBundle(dir))?.members.find((each) => each.id === id)
  return member && 'source' in member && isWithin(dir, member.source) ? member.source : dir
}

/** The source as it was asked for, freed from the commit or version that it then had. */
async function advance(origin: Source, network: NetworkContext): Promise<Source | Standstill> {
  if (origin.kind === 'git' || origin.kind === 'github') return advanceRef(origin, network)
  if (origin.kind !== 'npm') return origin
  const { version: _resolved, ...asked } = origin
  return EXACT_VERSION.test(asked.range ?? '') ? pinned(`the version ${asked.range}`) : asked
}

async function advanceRef(
  origin: GitSource | GitHubSource,
  network: NetworkContext,
): Promise<Source | Standstill> {
  const { commit: installed = '', ...asked } = origin
  const { ref = 'HEAD' } = asked
  if (ref.length >= 7 && installed.startsWith(ref.toLowerCase())) return pinned(`the commit ${ref}`)
  const { head, branches, tags } = await listRefs(asked, network)
  const tag = ref.replace(/^(refs\/)?tags\//, '')
  const branch = ref === 'HEAD' ? head : branches.get(ref.replace(/^(refs\/)?heads\//, ''))
  if (branch !== undefined && !tags.has(tag)) {
    return branch === installed ? { status: 'current' } : asked
  }
  const newest = newestRelease(tag, tags.keys())
  // A ref that is gone is fetched all the same, for the error that names the nearest one.
  if (newest === undefined) return tags.has(tag) ? pinned(`the tag ${tag}`) : asked
  return newest === tag ? { status: 'current' } : { ...asked, ref: newest }
}

function pinned(to: string): Standstill {
  return { status: 'pinned', reason: `It was installed at ${to}` }
}
