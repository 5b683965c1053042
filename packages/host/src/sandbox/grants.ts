import { existsSync, mkdirSync } from 'node:fs'
import { extname, resolve } from 'node:path'
import { followLinks, isWithin } from '../paths.js'
import type { Confinement } from './launch.js'

/** A file or folder that exists in the sandbox. */
export interface Grant {
  path: string
  /** The path with its links resolved. */
  real: string
  writable: boolean
}

/** What to make visible, parents first. A writable folder that is missing is created. */
export function grantsOf({ read, write, script }: Confinement): Grant[] {
  const wanted = [
    ...write.map((path) => ({ path: resolve(path), writable: true })),
    ...[...read, ...(script ? [script] : [])].map((path) => ({
      path: resolve(path),
      writable: false,
    })),
  ]
    .map((grant) => ({ ...grant, real: followLinks(grant.path) }))
    .sort((one, other) => one.path.length - other.path.length)
  const grants: Grant[] = []
  for (const grant of wanted) {
    if (wanted.some((outer) => leavesByLink(grant, outer))) continue
    if (grants.some((outer) => covers(outer, grant))) continue
    if (grant.writable && !existsSync(grant.path) && !extname(grant.path))
      mkdirSync(grant.path, { recursive: true })
    if (existsSync(grant.path)) grants.push(grant)
  }
  return grants
}

/** The paths by which a runtime's own permissions must know them. */
export function pathsOf(grants: Grant[]): string[] {
  return [...new Set(grants.flatMap(({ path, real }) => [path, real]))]
}

function covers(outer: Grant, inner: Grant): boolean {
  return isWithin(outer.path, inner.path) && (outer.writable || !inner.writable)
}

// The add-on may have put that link there itself, in an earlier run.
function leavesByLink(inner: Grant, outer: Grant): boolean {
  const looksInside = isWithin(outer.path, inner.path) || isWithin(outer.real, inner.path)
  return looksInside && !isWithin(outer.real, inner.real)
}
