import { join } from 'node:path'
import { AddonError, own } from '@addons/core/internal'
import { checkCompatible, readManifest } from '@addons/core/manifest'
import { exists } from '../files.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { keptPath, registered } from '../registry/locations.js'
import type { Item } from '../registry/registry.js'
import { type NewFolder, stagedPath } from '../registry/workspace.js'
import { installedContents, pinnedContents } from '../sources/pins.js'
import type { Prepared } from './prepare.js'
import type { Scanner } from './scanner.js'
import { stageFiles } from './stage.js'
import { identity, type Staged } from './transaction.js'
import type { ProgressOptions } from './types.js'

/**
 * Stages the version that `current` replaced. It is copied, and so lands as any update does: moves
 * that swapped two folders could not be told from their own reverse after a crash.
 */
export async function stageKept(
  scanner: Scanner,
  current: AddonFiles,
  newFolder: NewFolder,
  options: ProgressOptions,
): Promise<Staged> {
  const { id } = current
  const { folders, journal } = scanner
  const replaces = (now: AddonFiles | undefined): true => {
    if (identity(now) === identity(current)) return true
    throw new AddonError('E_BUSY', `${id} was changed by another command during its rollback`, {
      hint: 'See what is installed now.',
      addon: id,
    })
  }
  const kept = await journal.read(async (registry) => {
    replaces(await scanner.findIn(registry, id))
    return own(registry.items, id)?.previous
  })
  if (!kept) throw nothingKept(id, `${id} has not been updated, so no other version is kept`)
  const dir = kept.linked
    ? registered(folders, { items: {} }, id, kept).dir
    : join(folders.root, keptPath(id))
  if (!exists(dir)) throw nothingKept(id, `The folder of ${id} ${kept.version}, ${dir}, is gone`)

  const workspace = await newFolder()
  const item = { ...kept, packages: undefined }
  const prepared = kept.linked
    ? { id, type: kept.type, dir, item }
    : await copy(scanner, { id, type: kept.type, dir, item }, workspace, options)
  const manifest = await readManifest(prepared.dir, { types: Object.keys(folders.types) })
  checkCompatible(manifest, scanner.app)
  return { workspace, manifest, prepared, replaces, need: async () => ({ have: kept.packages }) }
}

async function copy(
  { folders }: Scanner,
  { id, type, dir: from, item: kept }: Prepared,
  workspace: string,
  { signal, onProgress }: ProgressOptions,
): Promise<Prepared> {
  const pin = kept.sha256_without_litter ?? kept.sha256
  // A hand-copied folder was never pinned by an install.
  const { files, digest } =
    pin && kept.source !== 'manual'
      ? await installedContents(id, from, pin)
      : await pinnedContents(from, pin ? [pin] : [])
  const dir = join(folders.root, stagedPath(workspace))
  await stageFiles(from, files, dir, {
    signal,
    onFile: (done) => onProgress?.({ step: 'stage', addon: id, done, total: files.length }),
  })
  const item: Item = {
    ...kept,
    path: `${folders.types[type]}/${id}`,
    sha256: kept.sha256 ?? digest,
  }
  return { id, type, dir, item }
}

function nothingKept(id: string, message: string): AddonError {
  return new AddonError('E_NO_ROLLBACK', message, {
    hint: 'Get the version that you want.',
    fixes: [{ action: 'reinstall', addon: id }],
    addon: id,
  })
}
