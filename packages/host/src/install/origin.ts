import { isAbsolute, resolve } from 'node:path'
import { realPath } from '../files.js'
import { isWithin, portablePath } from '../paths.js'
import type { AddonFiles, Provenance } from '../registry/addon-files.js'
import { describeSource } from '../sources/parse.js'
import type { Source } from '../sources/source.js'

/** A source as the registry keeps it: a folder or file inside the home is relative to the home. */
export function storedOrigin(source: Source, home: string): Source {
  return withPath(source, (path) => storedPath(path, home))
}

/** A stored source, with its path absolute again. */
export function restoredOrigin(source: Source, home: string): Source {
  return withPath(source, (path) => restoredPath(path, home))
}

/** A provenance as the registry keeps it: a catalog inside the home is relative to the home. */
export function storedProvenance(of: Provenance | undefined, home: string): Provenance | undefined {
  return withCatalog(of, (path) => storedPath(path, home))
}

/** A stored provenance, with its catalog's path absolute again. */
export function restoredProvenance(
  of: Provenance | undefined,
  home: string,
): Provenance | undefined {
  return withCatalog(of, (path) => restoredPath(path, home))
}

/** Whether its files come from another machine. */
export function isRemote(source: Source | undefined): boolean {
  if (source?.kind === 'zip') return isWebAddress(source.location)
  if (source?.kind === 'git') return !source.url.startsWith('file:') && !isAbsolute(source.url)
  return source !== undefined && source.kind !== 'directory'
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

function storedPath(path: string, home: string): string {
  const [base, real] = [realPath(home), realPath(path)]
  return isWithin(base, real) ? portablePath(base, real) : path
}

function restoredPath(path: string, home: string): string {
  return isAbsolute(path) ? path : resolve(home, path)
}

function withCatalog(
  of: Provenance | undefined,
  change: (path: string) => string,
): Provenance | undefined {
  if (typeof of?.catalog !== 'string' || isWebAddress(of.catalog)) return of
  return { ...of, catalog: change(of.catalog) }
}

function withPath(source: Source, change: (path: string) => string): Source {
  if (source.kind === 'directory') return { ...source, dir: change(source.dir) }
  if (source.kind !== 'zip' || isWebAddress(source.location)) return source
  return { ...source, location: change(source.location) }
}

function isWebAddress(location: string): boolean {
  return /^https?:/i.test(location)
}

/** Where an add-on came from, in words. */
export function sourceOf({ origin, dir }: AddonFiles): string {
  return origin ? describeSource(origin) : dir
}
