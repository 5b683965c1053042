import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isAddonError, messageOf, own } from '@addons/core/internal'
import type { Packages } from '../dependencies/packages.js'
import { packagesState } from '../dependencies/packages.js'
import { exists } from '../files.js'
import type { NetworkContext } from '../network.js'
import type { Journal, Plan } from '../registry/journal.js'
import { keptPath } from '../registry/locations.js'
import { prune } from '../registry/prune.js'
import type { Change, Item, Move, Registry } from '../registry/registry.js'
import { stagedPath } from '../registry/workspace.js'
import type { Store } from '../storage/storage.js'
import { openWanted, packKey } from './wanted.js'

/** What it takes to make one machine's copy follow the shared record. */
export interface Copier {
  journal: Journal
  /** Commits to this machine's folders alone. */
  commitHere(plan: Plan): Promise<boolean>
  shared: Store
  network: NetworkContext
  warn(message: string): void
}

/** Brings the copy into line with `wanted`. False if either changed meanwhile. */
export async function copyWanted(copier: Copier, wanted: Registry): Promise<boolean> {
  const { journal, shared } = copier
  const local = await journal.read(async (registry) => registry)
  const tables = [local.items, wanted.items, local.generations ?? {}, wanted.generations ?? {}]
  const changes: Change[] = []
  const built = new Map<string, Packages | undefined>()
  return journal.workspaces.use(async (newFolder) => {
    for (const id of new Set(tables.flatMap(Object.keys))) {
      const have = own(local.items, id)
      const item = have?.linked ? have : own(wanted.items, id)
      const generation = own(wanted.generations, id) ?? 0
      const isThere = !item || item.linked || exists(join(journal.root, item.path))
      if (isThere && isDeepStrictEqual(have, item)) {
        if (generation === (own(local.generations, id) ?? 0)) continue
        changes.push({ id, item, generation, workspace: '', moves: [] })
        continue
      }
      const workspace = await newFolder()
      const moves = [
        ...(await replace(copier, id, have, item, stagedPath(workspace))),
        ...(await replace(copier, id, kept(id, have), kept(id, item), `${workspace}/kept`)),
      ]
      built.set(id, await buildPackages(copier, id, item?.packages))
      changes.push({ id, item, generation, workspace, moves })
    }
    if (changes.length === 0) return true
    return copier
      .commitHere(async ({ revision }) => {
        const latest = await openWanted(shared).get()
        return revision === local.revision && latest.revision === wanted.revision
          ? changes
          : undefined
      })
      .finally(() => prune(copier, built))
  })
}

function kept(id: string, item: Item | undefined): Item | undefined {
  return item?.previous && !item.previous.linked
    ? { ...item.previous, path: keptPath(id) }
    : undefined
}

/**
 * Stages `want`, and gives the moves that put it in the place of `have`. If its stored files are
 * missing or wrong, the old ones still go, for they must not run as the new version.
 */
async function replace(
  { journal, shared, warn }: Copier,
  id: string,
  have: Item | undefined,
  want: Item | undefined,
  staged: string,
): Promise<Move[]> {
  const { root } = journal
  const old = have && exists(join(root, have.path)) ? have : undefined
  if (old && want && old.path === want.path && packKey(old) === packKey(want)) return []
  const moves: Move[] = old ? [[old.path, `${staged}-old`]] : []
  if (!want) return moves
  if (want.path !== old?.path && exists(join(root, want.path))) {
    moves.push([want.path, `${staged}-stray`])
  }
  const bytes = await shared.getBlob(packKey(want))
  const { unpackVersion } = await import('./publish.js')
  try {
    await unpackVersion(id, want, bytes ?? new Uint8Array(), join(root, staged))
    return [...moves, [staged, want.path]]
  } catch (error) {
    if (isAddonError(error, 'E_WRITE_FAILED') || (error as NodeJS.ErrnoException).syscall)
      throw error
    warn(
      `The stored files of ${id} ${want.version} are damaged: install it again with the option "force".`,
    )
    return moves
  }
}

/** Without its packages, an add-on is listed with the command that installs them. */
async function buildPackages(
  { journal, network, warn }: Copier,
  id: string,
  locked: Packages | undefined,
): Promise<Packages | undefined> {
  const { paths } = journal.place
  if (!locked || packagesState(paths, id, locked).dir) return undefined
  const listed = (ranges: Record<string, string>, optional: boolean) =>
    Object.entries(ranges).map(([name, version]) => ({ name, version, optional }))
  const wanted = [...listed(locked.required, false), ...listed(locked.optional, true)]
  const { installPackages } = await import('../dependencies/install.js')
  // The operator allowed scripts, or not, when the add-on was installed for every machine.
  const request = { ...network, paths, id, wanted, locked, allowScripts: locked.scripts }
  return installPackages(request).catch((error) => {
    network.signal?.throwIfAborted()
    warn(messageOf(error))
    return undefined
  })
}
