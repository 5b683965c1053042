import { isAbsolute, resolve } from 'node:path'
import { isWithin, portablePath } from '../paths.js'
import type { Source } from '../sources/source.js'
import { realPath } from './files.js'

/** A source as the registry keeps it: a folder or file inside the home is relative to the home. */
export function storedOrigin(source: Source, home: string): Source {
  const base = realPath(home)
  return withPath(source, (path) =>
    isWithin(base, realPath(path)) ? portablePath(base, realPath(path)) : path,
  )
}

/** A stored source, with its path absolute again. */
export function restoredOrigin(source: Source, home: string): Source {
  return withPath(source, (path) => (isAbsolute(path) ? path : resolve(home, path)))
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

function withPath(source: Source, change: (path: string) => string): Source {
  if (source.kind === 'directory') return { ...source, dir: change(source.dir) }
  if (source.kind !== 'zip' || isWebAddress(source.location)) return source
  return { ...source, location: change(source.location) }
}

function isWebAddress(location: string): boolean {
  return /^https?:/i.test(location)
}
