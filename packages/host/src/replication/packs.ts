import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { withTempFolder } from '../files.js'
import { writeZip } from '../pack/zip-output.js'
import type { Item } from '../registry/registry.js'
import { writeMember } from '../sources/members.js'
import { installedContents } from '../sources/pins.js'
import { withZip } from '../sources/zip-file.js'
import { contentDigest } from './wanted.js'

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
