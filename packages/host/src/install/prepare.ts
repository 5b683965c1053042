import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { digestFiles } from '@addons/core/integrity'
import { checkFiles, type Manifest } from '@addons/core/manifest'
import { realPath } from '../files.js'
import { isWithin, portablePath } from '../paths.js'
import type { Location } from '../registry/locations.js'
import type { Item } from '../registry/registry.js'
import { stagedPath } from '../registry/workspace.js'
import { checkNames } from '../sources/limits.js'
import { isContent, isGit, pinnedContents } from '../sources/pins.js'
import type { Fetched } from './fetch.js'
import { storedOrigin, storedProvenance } from './origin.js'
import type { Request } from './request.js'
import type { Scanner } from './scanner.js'
import { stageFiles } from './stage.js'
import type { SourceOptions } from './types.js'

/** One install, once its source has been read. */
export interface Job {
  scanner: Scanner
  request: Request
  fetched: Fetched
  manifest: Manifest
  options: SourceOptions
  workspace: string
}

/** The new version where it waits, with the item that will record it. */
export type Prepared = Location & { item: Item }

/** Stages the files that the pins vouch for. */
export async function prepareCopy(job: Job): Promise<Prepared> {
  const { scanner, request, fetched, manifest, options, workspace } = job
  const pins = manifest.sha256 ? [manifest.sha256, ...request.pins] : request.pins
  const pinned = await pinnedContents(fetched.dir, pins, fetched.excluded)
  const content = pinned.files.filter(isContent)
  const files = pinned.files.filter((file) => !isGit(file))
  checkFiles(manifest, content)
  checkNames(fetched.dir, files)

  const dir = join(scanner.folders.root, stagedPath(workspace))
  await stageFiles(fetched.dir, files, dir, {
    signal: options.signal,
    onFile: (done) =>
      options.onProgress?.({ step: 'stage', addon: manifest.id, done, total: files.length }),
  })
  const hasLitter = content.length < pinned.files.length
  return prepared(job, dir, {
    path: `${scanner.folders.types[manifest.type]}/${manifest.id}`,
    sha256: pinned.digest,
    sha256_without_litter: hasLitter ? await digestFiles(fetched.dir, content) : undefined,
  })
}

/**
 * Records the source folder in place. The relative path holds when the folder moves with the home;
 * for a folder outside the home, the absolute one holds when the home moves alone.
 */
export function prepareLink(job: Job): Prepared {
  const { scanner, request, fetched } = job
  const { dir } = fetched
  const root = realPath(scanner.folders.root)
  if (request.pins.length > 0) {
    throw new AddonError('E_USAGE', 'A linked folder is free to change, and so cannot be pinned', {
      hint: 'Leave out either the option "link" or "sha256".',
    })
  }
  if (isWithin(root, dir)) {
    throw new AddonError(
      'E_SOURCE_INVALID',
      `${dir} cannot be linked: installs move what is there`,
      {
        hint: `Copy it to a folder outside ${root}, and link that.`,
      },
    )
  }
  return prepared(job, dir, {
    path: portablePath(root, dir),
    linked: true,
    linked_from: isWithin(realPath(scanner.paths.home), dir) ? undefined : dir,
  })
}

function prepared(
  { scanner, request, fetched, manifest: { id, type, version } }: Job,
  dir: string,
  fields: Omit<Item, 'type' | 'version' | 'source'>,
): Prepared {
  const installed_at = new Date().toISOString()
  const origin = storedOrigin(fetched.origin, scanner.paths.home)
  const provenance = storedProvenance(request.provenance, scanner.paths.home)
  return {
    id,
    type,
    dir,
    item: { type, version, source: origin.kind, origin, provenance, installed_at, ...fields },
  }
}
