import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { AddonError, isAddonError, messageOf } from '@addons/core/internal'
import {
  type AppInfo,
  checkCompatible,
  checkFiles,
  type Manifest,
  readManifest,
} from '@addons/core/internal/manifest'
import { exists } from '../files.js'
import type { Folders, Location } from '../registry/locations.js'
import { type Contents, installedContents, pinnedContents } from '../sources/pins.js'
import { signerOf } from '../sources/signature.js'

/** What reading an add-on's files shows. */
export interface Findings {
  manifest?: Manifest
  /** The pin that a hand-copied folder declares. */
  digest?: string
  fingerprint: string
  problem?: AddonError
}

/** What an examination depends on, beside the files. */
export interface Circumstances {
  folders: Folders
  app: AppInfo | undefined
  /** Folders within the add-on's that are no part of it. */
  excluded: readonly string[]
  /** Changes with the packages in the add-on's own folder. */
  packages: string
}

/** Reads, checks and hashes the add-on at `location`. It never throws: a fault is its `problem`. */
export async function examine(location: Location, given: Circumstances): Promise<Findings> {
  const { id, dir, item } = location
  const findings: Findings = { fingerprint: '' }
  try {
    if (item && !exists(dir)) throw gone(location)
    const installedPin = item?.sha256_without_litter ?? item?.sha256
    let contents: Contents | undefined
    if (installedPin) contents = await installedContents(id, dir, installedPin)

    const manifest = await readManifest(dir, {
      // Another app may have installed a type of its own here. Enabling it says that it has no kind.
      types: [...Object.keys(given.folders.types), location.type],
      excluded: given.excluded,
    })
    checkPlace(location, manifest, given.folders)
    findings.manifest = manifest
    if (!item) findings.digest = manifest.sha256
    // An install has checked its own, and a linked folder is free to change.
    if (!item) signerOf(manifest)

    contents ??= await pinnedContents(dir, findings.digest ? [findings.digest] : [], given.excluded)
    findings.fingerprint = createHash('sha256')
      .update(contents.digest + given.packages)
      .digest('hex')
    checkCompatible(manifest, given.app)
    checkFiles(manifest, contents.files)
  } catch (cause) {
    findings.problem = isAddonError(cause)
      ? cause
      : new AddonError('E_FILE_UNREADABLE', `${dir} cannot be read: ${messageOf(cause)}`, {
          hint: 'Check that you may read the folder and all that is in it.',
          cause,
        })
  }
  return findings
}

function checkPlace({ id, type, dir, item }: Location, manifest: Manifest, folders: Folders): void {
  if (manifest.id === id && manifest.type === type) return
  const proper = join(folders.types[manifest.type] ?? '', manifest.id)
  throw new AddonError(
    'E_MANIFEST_INVALID',
    `${dir} should hold the ${type} "${id}", but its manifest is for the ${manifest.type} "${manifest.id}"`,
    item
      ? { fixes: [{ action: 'uninstall', addon: id }, { action: 'install' }] }
      : { hint: `Move the folder to ${proper}, in the home's addons folder.` },
  )
}

function gone({ id, dir, item }: Location): AddonError {
  return new AddonError('E_MANIFEST_MISSING', `The folder of ${id}, ${dir}, is gone`, {
    hint: 'Put it back, or uninstall it.',
    fixes: [{ action: 'reinstall', addon: id, link: item?.linked }],
  })
}
