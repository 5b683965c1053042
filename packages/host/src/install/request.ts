import { isAbsolute, posix } from 'node:path'
import { AddonError, isAddonId } from '@addons/core/internal'
import type { Bundle, SourceMember } from '../bundle/read.js'
import type { Catalogs } from '../catalog/catalogs.js'
import { isWithin, portablePath } from '../paths.js'
import { parseSource } from '../sources/parse.js'
import type { Source } from '../sources/source.js'
import type { Fetched } from './fetch.js'
import { isRemote } from './origin.js'
import type { SourceOptions } from './types.js'
import { readPin } from './verify.js'

/** One add-on to fetch, and all that it must turn out to be. */
export interface Request extends Pick<SourceOptions, 'provenance' | 'packages'> {
  source: Source
  /** Beside the manifest's own. */
  pins: string[]
  expectations: NonNullable<SourceOptions['expect']>[]
  /** Whether a bundle asks for it. It then stays as it is, if it is installed already. */
  isMember?: boolean
  /** Its files, if they have come with its bundle. */
  fetched?: Fetched
}

/** Reads what the caller asked for. An id is looked up in the catalogs. */
export async function requestFor(
  given: string | Source,
  options: SourceOptions,
  catalogs: Pick<Catalogs, 'find'>,
): Promise<Request> {
  const { ref, path, catalog, signal, sha256, expect, provenance, packages } = options
  const pins = sha256 === undefined ? [] : [readPin(sha256)]
  const expectations = expect ? [expect] : []
  const source = typeof given === 'string' ? parse(given, { ref, path }, catalog) : given
  if (source.kind !== 'catalog') return { source, pins, expectations, provenance, packages }

  const entry = await catalogs.find(source.id, { catalog, signal })
  const { id, type, version, signer, trusted, official } = entry
  return {
    source: entry.source,
    pins: entry.sha256 ? [...pins, readPin(entry.sha256)] : pins,
    expectations: [...expectations, { id, type, version, signer }],
    provenance: { ...provenance, catalog: entry.catalog, trusted, official },
    packages,
  }
}

function parse(
  text: string,
  within: Pick<SourceOptions, 'ref' | 'path'>,
  catalog: string | undefined,
): ReturnType<typeof parseSource> {
  if (catalog === undefined) return parseSource(text, within)
  // With a catalog it is an id, even where a folder has the same name.
  const id = text.trim()
  if (isAddonId(id) && !within.ref && !within.path) return { kind: 'catalog', id }
  throw new AddonError('E_USAGE', 'With a catalog, give only the id of an add-on in it', {
    hint: 'Name no catalog to install from a folder, a ZIP or a URL, or with a ref or a path.',
  })
}

/** The members that `bundle` installs. */
export function membersOf(bundle: Bundle, from: Fetched): Request[] {
  return bundle.members
    .filter((member) => 'source' in member)
    .map((member) => {
      const fetched = inside(member, from)
      return {
        source: fetched?.origin ?? outside(member, bundle, from),
        pins: member.sha256 ? [member.sha256] : [],
        expectations: [{ id: member.id }],
        provenance: { bundle: bundle.id },
        isMember: true,
        fetched,
      }
    })
}

function inside(
  { source: dir }: SourceMember,
  { origin, dir: root }: Fetched,
): Fetched | undefined {
  if (origin.kind === 'directory' || !isAbsolute(dir) || !isWithin(root, dir)) return undefined
  // An npm package has no folders to name, so the member is found again by its id.
  if (origin.kind === 'npm') return { origin, dir, excluded: [] }
  const path = posix.join(origin.path ?? '', portablePath(root, dir))
  return { origin: { ...origin, path }, dir, excluded: [] }
}

function outside(
  { id, source: text, ref, path }: SourceMember,
  bundle: Bundle,
  from: Fetched,
): Source {
  const source = parseSource(text, { ref, path, cwd: from.dir })
  // A folder would count as the operator's own code, and so would not be confined.
  const mayBeLocal =
    source.kind === 'directory' ? from.origin.kind === 'directory' : !isRemote(from.origin)
  if (source.kind !== 'catalog' && (mayBeLocal || isRemote(source))) return source
  throw new AddonError(
    'E_BUNDLE_INVALID',
    `The bundle ${bundle.id} is not a folder of yours, and so may not install ${id} from this machine`,
    { hint: 'Give the member a URL, or a folder inside the bundle.' },
  )
}
