import { readdir, readlink } from 'node:fs/promises'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { AddonError } from '@addons/core'
import { followLinks, isWithin } from '../paths.js'
import type { Grant } from './grants.js'
import type { Confinement } from './launch.js'

/**
 * Deno checks a path as it is written, and then follows its links. A process can make none, so
 * those that lie in its folders are checked before it starts. Only folders are read, and no file.
 */
export async function assertNoWayOut(
  { read, write, code = [] }: Confinement,
  grants: Grant[],
): Promise<void> {
  const writable = grants.filter((grant) => grant.writable)
  const holds = (some: Grant[], path: string): boolean =>
    some.some(({ real }) => isWithin(real, path))

  async function check(link: string): Promise<void> {
    const written = await readlink(link)
    // Not `resolve`, which would drop a `..` before the link in front of it is followed.
    const target = followLinks(isAbsolute(written) ? written : `${dirname(link)}/${written}`)
    const isMovable = holds(writable, link)
    if (!holds(isMovable ? writable : grants, target)) {
      const key = isMovable ? 'write' : 'read'
      throw refusal(
        `${link} leads out of the granted folders`,
        `add "${target}" to permissions.${key}`,
      )
    }
    if (isMovable && !isAbsolute(written) && written.split(/[\\/]/).includes('..'))
      throw refusal(`${link} could be moved to lead out of its folder`, 'make its target absolute')
  }

  const named = [...read, ...write].map((path) => resolve(path))
  const roots = named.map(followLinks).filter((path) => holds(grants, path))
  const seen = new Set<string>()
  async function visit(folder: string): Promise<void> {
    if (seen.has(folder)) return
    seen.add(folder)
    const isOwn = (name: string): boolean => name === 'node_modules' && code.includes(folder)
    const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
      if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return []
      throw refusal(`${folder} cannot be searched for links`, 'make it readable')
    })
    const inner = entries.filter(
      (entry) => (entry.isDirectory() || entry.isSymbolicLink()) && !isOwn(entry.name),
    )
    await Promise.all(
      inner.map((entry) => (entry.isDirectory() ? visit : check)(join(folder, entry.name))),
    )
  }
  await Promise.all(roots.map(visit))
}

function refusal(what: string, otherwise: string): AddonError {
  return new AddonError('E_PERMISSION_DENIED', `The sandbox did not start: ${what}`, {
    hint: `Remove it, grant a narrower folder, or ${otherwise}.`,
  })
}
