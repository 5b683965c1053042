import { join } from 'node:path'
import { AddonError, own } from '@addons/core/internal'
import { checkCompatible, readManifest } from '@addons/core/manifest'
import { exists } from '../files.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { keptPath, registered } from '../registry/locations.js'
import { installedContents, pinnedContents } from '../sources/pins.js'
import { copyFiles } from './stage.js'
import { identity, type Job, type Staged } from './transaction.js'

/**
 * Stages the version that `current` replaced. It is copied, and so lands as any update does: moves
 * that swapped two folders could not be told from their own reverse after a crash.
 */
export async function stageKept(job: Job, current: AddonFiles): Promise<Staged> {
  const { id } = current
  const { scanner } = job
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
  let dir = kept.linked
    ? registered(folders, { items: {} }, id, kept).dir
    : join(folders.root, keptPath(id))
  if (!exists(dir)) throw nothingKept(id, `The folder of ${id} ${kept.version}, ${dir}, is gone`)

  const { type, sha256 } = kept
  const workspace = await job.newFolder()
  let item = kept
  if (!kept.linked) {
    const pin = kept.sha256_without_litter ?? sha256
    // A hand-copied folder was never pinned by an install.
    const { files, digest } =
      pin && kept.source !== 'manual'
        ? await installedContents(id, dir, pin)
        : await pinnedContents(dir, pin ? [pin] : [])
    const copy = await copyFiles(job, { id, type }, dir, files, workspace)
    dir = copy.dir
    item = { ...kept, path: copy.path, sha256: sha256 ?? digest }
  }
  const manifest = await readManifest(dir, { types: Object.keys(folders.types) })
  checkCompatible(manifest, scanner.app)
  const need: Staged['need'] = async () => ({ have: kept.packages })
  return {
    id,
    type,
    dir,
    item: { ...item, packages: undefined },
    workspace,
    manifest,
    replaces,
    need,
  }
}

function nothingKept(id: string, message: string): AddonError {
  return new AddonError('E_NO_ROLLBACK', message, {
    hint: 'Get the version that you want.',
    fixes: [{ action: 'reinstall', addon: id }],
    addon: id,
  })
}
