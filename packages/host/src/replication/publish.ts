import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { own } from '@addons/core/internal'
import { withTempFolder } from '../files.js'
import { writeZip } from '../pack/zip-output.js'
import { keptPath } from '../registry/locations.js'
import { type Change, type Item, type Registry, revise, withChanges } from '../registry/registry.js'
import { stagedPath } from '../registry/workspace.js'
import { writeMember } from '../sources/members.js'
import { installedContents } from '../sources/pins.js'
import { withZip } from '../sources/zip-file.js'
import { busy } from '../storage/lock.js'
import type { Store } from '../storage/storage.js'
import { contentDigest, openWanted, packKey, packKeys } from './wanted.js'

/** What a change to the shared add-ons starts from. */
export interface Base {
  shared: Store
  /** The `addons` folder of this machine's copy. */
  root: string
  local: Registry
  /** The shared record that the copy has followed. */
  wanted: Registry
}

/** Commits changes for every machine, for one who holds the shared lease. Files go first. */
export async function publish(base: Base, changes: readonly Change[]): Promise<void> {
  const { shared, root, wanted } = base
  for (const { id, item, workspace, moves } of changes) {
    if (!item || item.linked || moves.length === 0) continue
    const bytes = await packVersion(id, item, join(root, stagedPath(workspace)))
    await shared.putBlob(packKey(item), bytes)
  }
  const forAll = changes.map((change) => ({ ...change, item: sharedItem(base, change), moves: [] }))
  const { items } = await openWanted(shared).update((now) => {
    // Only a host that has lost the lease can find another revision.
    if (now.revision !== wanted.revision) throw busy('The shared add-ons')
    const { items, generations } = withChanges(now, forAll)
    return revise(now, { items, generations })
  })
  const used = new Set(Object.values(items).flatMap(packKeys))
  for (const key of changes.flatMap(({ id }) => packKeys(own(wanted.items, id)))) {
    // One that stays is in nobody's way.
    if (!used.has(key)) await shared.deleteBlob(key).catch(() => {})
  }
}

/** A link is one machine's own: making or removing it leaves the others' version as it is. */
function sharedItem({ local, wanted }: Base, { id, item }: Change): Item | undefined {
  const before = own(wanted.items, id)
  if (item ? item.linked : own(local.items, id)?.linked) return before
  if (!item) return undefined
  if (!before || packKey(before) === packKey(item)) return { ...item, previous: before?.previous }
  return { ...item, previous: { ...before, path: keptPath(id), previous: undefined } }
}

/** The files in `dir` as a ZIP, if they are those that `item` pins. */
export async function packVersion(id: string, item: Item, dir: string): Promise<Uint8Array> {
  const { files } = await installedContents(id, dir, contentDigest(item))
  return withTempFolder(async (folder) => {
    const file = join(folder, 'pack.zip')
    await writeZip(file, id, dir, files)
    return readFile(file)
  })
}

/** Unpacks a version to `dir`, in a workspace, and throws unless it is the one that `item` pins. */
export async function unpackVersion(
  id: string,
  item: Item,
  bytes: Uint8Array,
  dir: string,
): Promise<void> {
  const [file, shown] = [`${dir}.zip`, `The stored copy of ${id} ${item.version}`]
  await writeFile(file, bytes)
  await withZip(file, { shown }, async (list) => {
    for await (const member of list()) {
      await writeMember(join(dir, member.path), member, member.content())
    }
  })
  await installedContents(id, dir, contentDigest(item))
}
