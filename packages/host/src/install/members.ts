import { isAbsolute, posix } from 'node:path'
import { AddonError } from '@addons/core'
import type { Bundle, SourceMember } from '../bundle/read.js'
import { isWithin, portablePath } from '../paths.js'
import { parseSource } from '../sources/parse.js'
import type { Source } from '../sources/source.js'
import type { Fetched } from './fetch.js'
import { isRemote } from './origin.js'
import type { Request } from './request.js'

/** A member of a bundle. One that is inside the bundle has come with it. */
export interface Member {
  request: Request
  fetched?: Fetched
}

/** The members that `bundle` installs. */
export function membersOf(bundle: Bundle, from: Fetched): Member[] {
  return bundle.members
    .filter((member) => 'source' in member)
    .map((member) => {
      const fetched = inside(member, from)
      const request: Request = {
        source: fetched?.origin ?? outside(member, bundle, from),
        pins: member.sha256 ? [member.sha256] : [],
        expectations: [{ id: member.id }],
        provenance: { bundle: bundle.id },
      }
      return { request, fetched }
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
  if (source.kind !== 'catalog' && (isRemote(source) || !isRemote(from.origin))) return source
  throw new AddonError(
    'E_BUNDLE_INVALID',
    `The bundle ${bundle.id} was downloaded, and so may not install ${id} from this machine`,
    { hint: 'Give the member a URL, or a folder inside the bundle.' },
  )
}
