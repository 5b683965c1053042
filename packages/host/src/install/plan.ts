import { join } from 'node:path'
import { AddonError, own } from '@addons/core'
import { exists, portablePath } from './files.js'
import type { Installed } from './installed.js'
import type { Change } from './journal.js'
import type { Move } from './moves.js'
import { type Item, type Registry, sortKeys } from './registry.js'
import { stagedPath } from './workspace.js'

/** What a change starts from. */
export interface Situation {
  root: string
  workspace: string
  registry: Registry
  id: string
  /** What has the id now. */
  current: Installed | undefined
}

/** The last step: the change that puts `item` in place, and keeps the version that it replaces. */
export function planInstall(situation: Situation, item: Item): Change {
  const { root, workspace, registry, id, current } = situation
  const recorded = own(registry.items, id)
  const folder = ownedFolder(situation)
  const moves: Move[] = []
  let previous = recorded?.previous

  // A repair replaces no version, so the one to go back to stays.
  const isRepair =
    recorded !== undefined && recorded.path === item.path && recorded.sha256 === item.sha256
  if (current && !isRepair && exists(current.dir)) {
    moves.push(...discardKept(situation))
    if (folder) moves.push([folder, keptPath(id)])
    previous = sortKeys(keptItem(current, recorded))
  } else if (folder) {
    moves.push([folder, `${workspace}/old`])
  }

  if (!item.linked) {
    if (item.path !== folder && exists(join(root, item.path))) throw inTheWay(situation, item)
    moves.push([stagedPath(workspace), item.path])
  }
  return { id, workspace, moves, item: { ...item, previous } }
}

/** The change that removes an add-on, and the version that was kept. A linked folder stays. */
export function planUninstall(situation: Situation): Change {
  const { workspace, id } = situation
  const folder = ownedFolder(situation)
  const moves = discardKept(situation)
  if (folder) moves.push([folder, `${workspace}/old`])
  return { id, workspace, moves, item: undefined }
}

function ownedFolder({ root, current }: Situation): string | undefined {
  if (!current || current.linked || !exists(current.dir)) return undefined
  return portablePath(root, current.dir)
}

function keptPath(id: string): string {
  return `.previous/${id}`
}

function keptItem(current: Installed, recorded: Item | undefined): Item {
  const { id, type, version, source, digest: sha256 } = current
  const item = { type, source, sha256, ...recorded, version, previous: undefined }
  return { ...item, path: recorded?.linked ? recorded.path : keptPath(id) }
}

function discardKept({ root, workspace, id }: Situation): Move[] {
  return exists(join(root, keptPath(id))) ? [[keptPath(id), `${workspace}/older`]] : []
}

function inTheWay({ root, id }: Situation, item: Item): AddonError {
  return new AddonError(
    'E_DUPLICATE_ID',
    `${id} belongs at ${join(root, item.path)}, but something else is there`,
    { hint: 'Move it away or delete it, then install again.', addon: id },
  )
}
