import { join } from 'node:path'
import { AddonError, isStaticType, own } from '@addons/core/internal'
import { exists } from '../files.js'
import { portablePath } from '../paths.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { keptPath } from '../registry/locations.js'
import { type Change, type Item, type Move, type Registry, sortKeys } from '../registry/registry.js'
import { stagedPath } from '../registry/workspace.js'

/** What a change starts from. */
export interface Situation {
  root: string
  workspace: string
  registry: Registry
  id: string
  /** What has the id now. */
  current: AddonFiles | undefined
}

/** The last step: the change that puts `item` in place, and keeps the version that it replaces. */
export function planInstall(situation: Situation, item: Item): Change {
  const { root, workspace, registry, id, current } = situation
  const recorded = own(registry.items, id)
  const folder = ownedFolder(situation)
  const moves: Move[] = []
  let previous = recorded?.previous

  // A repair replaces no version, and so keeps none.
  const isRepair = recorded?.path === item.path && recorded.sha256 === item.sha256
  if (current && !isRepair && exists(current.dir)) {
    moves.push(...discardKept(situation))
    if (folder) moves.push([folder, keptPath(id)])
    previous = sortKeys(keptItem(current, recorded))
  } else if (folder) {
    moves.push([folder, `${workspace}/old`])
  }

  if (!item.linked) {
    const target = join(root, item.path)
    if (item.path !== folder && exists(target)) {
      const message = `${id} belongs at ${target}, but something else is there`
      const hint = 'Move it away or delete it, then install again.'
      throw new AddonError('E_DUPLICATE_ID', message, { hint, addon: id })
    }
    moves.push([stagedPath(workspace), item.path])
  }
  // Consent that was given to a theme does not pass to code.
  const revokes = current && isStaticType(current.type) && !isStaticType(item.type)
  return { id, workspace, moves, item: { ...item, previous }, revokes }
}

/** The change that removes an add-on, and the version that was kept. A linked folder stays. */
export function planUninstall(situation: Situation): Change {
  const { workspace, id } = situation
  const folder = ownedFolder(situation)
  const moves = discardKept(situation)
  if (folder) moves.push([folder, `${workspace}/old`])
  return { id, workspace, moves, item: undefined, revokes: true }
}

function ownedFolder({ root, current }: Situation): string | undefined {
  if (!current || current.linked || !exists(current.dir)) return undefined
  return portablePath(root, current.dir)
}

function keptItem(current: AddonFiles, recorded: Item | undefined): Item {
  const { id, type, version, source, digest: sha256 } = current
  const item = { type, source, sha256, ...recorded, version, previous: undefined }
  return { ...item, path: recorded?.linked ? recorded.path : keptPath(id) }
}

function discardKept({ root, workspace, id }: Situation): Move[] {
  return exists(join(root, keptPath(id))) ? [[keptPath(id), `${workspace}/older`]] : []
}
