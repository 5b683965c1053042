import { isAbsolute, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { AddonError } from '@addons/core'
import { exists, realPath } from '../files.js'
import { isWithin, portablePath } from '../paths.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { describeSource } from '../sources/parse.js'
import type { Source } from '../sources/source.js'

type Whence = Pick<AddonFiles, 'origin' | 'provenance'>

/** A source and its catalog as the registry keeps them: a path inside the home is relative to the home. */
export function stored(whence: Whence, home: string): Whence {
  return withPaths(whence, (path) => {
    const [base, real] = [realPath(home), realPath(path)]
    return isWithin(base, real) ? portablePath(base, real) : path
  })
}

/** A stored source and its catalog, with their paths absolute again. */
export function restored<T extends Whence>(whence: T, home: string): Pick<T, keyof Whence> {
  return withPaths(whence, (path) => (isAbsolute(path) ? path : resolve(home, path)))
}

/** Whether its files come from another machine. */
export function isRemote(source: Source | undefined): boolean {
  if (source?.kind === 'zip') return isWebAddress(source.location)
  if (source?.kind === 'git') return !source.url.startsWith('file:') && !isAbsolute(source.url)
  return source !== undefined && source.kind !== 'directory'
}

/** Whether it is other people's code: anything but a folder on this machine that the operator named. */
export function isForeign({ origin, provenance }: Whence): boolean {
  return provenance?.catalog !== undefined || (origin !== undefined && origin.kind !== 'directory')
}

/** Whether two versions have one source. A catalog may move an entry of its own. */
export function isSameSource(a: Whence, b: Whence): boolean {
  const catalog = a.provenance?.catalog
  if (catalog !== undefined && catalog === b.provenance?.catalog) return true
  return isSamePlace(a.origin, b.origin)
}

/** Whether two sources are one place, whichever revision each names. */
export function isSamePlace(a: Source | undefined, b: Source | undefined): boolean {
  return a !== undefined && b !== undefined && placeOf(a) === placeOf(b)
}

function placeOf(source: Source): string {
  switch (source.kind) {
    case 'directory':
      return `directory ${source.dir}`
    case 'zip':
      return `zip ${source.location} ${source.path ?? ''}`
    case 'git':
      return `git ${source.url.replace(/(\.git)?\/*$/, '')} ${source.path ?? ''}`
    case 'github':
      return `github ${source.repository.toLowerCase()} ${source.path ?? ''}`
    case 'npm':
      return `npm ${source.name}`
  }
}

function withPaths({ origin, provenance }: Whence, change: (path: string) => string): Whence {
  if (origin?.kind === 'directory') origin = { ...origin, dir: change(origin.dir) }
  if (origin?.kind === 'zip' && !isWebAddress(origin.location))
    origin = { ...origin, location: change(origin.location) }
  if (typeof provenance?.catalog === 'string' && !isWebAddress(provenance.catalog))
    provenance = { ...provenance, catalog: change(provenance.catalog) }
  return { origin, provenance }
}

function isWebAddress(location: string): boolean {
  return /^https?:/i.test(location)
}

/** Where an add-on came from, in words. */
export function sourceOf({ origin, dir }: AddonFiles): string {
  return origin ? describeSource(origin) : dir
}

/** Refuses a recorded folder, ZIP or repository that this machine lacks, as after a move. */
export function assertPresent(id: string, source: Source): void {
  const path = isRemote(source) ? undefined : pathOf(source)
  if (path === undefined || exists(path)) return
  throw new AddonError('E_SOURCE_INVALID', `${id} came from ${path}, which is not there now`, {
    hint: 'Put it back, or install it from where it is. Settings and data are kept.',
    fixes: [{ action: 'reinstall', addon: id }],
    addon: id,
  })
}

function pathOf(source: Source): string | undefined {
  if (source.kind === 'directory') return source.dir
  if (source.kind === 'zip') return source.location
  if (source.kind !== 'git') return undefined
  const path = source.url.startsWith('file:') ? fileURLToPath(source.url) : source.url
  // Git tries the name with this ending too.
  return exists(`${path}.git`) ? undefined : path
}
