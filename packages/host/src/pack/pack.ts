import { basename, dirname, join, resolve } from 'node:path'
import { AddonError } from '@addons/core'
import { digestFiles, selectFiles } from '@addons/core/integrity'
import { checkFiles, type Manifest, readManifest, toSemver } from '@addons/core/internal/manifest'
import { realPath } from '../files.js'
import { isWithin, portablePath } from '../paths.js'
import { checkLimits, checkNames } from '../sources/limits.js'
import { memberPath } from '../sources/members.js'
import { signerOf } from '../sources/signature.js'
import { readRecord } from '../storage/files.js'
import { checkExports } from './exports.js'
import { checkReplaceable, isPackOf, writeZip } from './zip-output.js'

/** How to pack an add-on. */
export interface PackOptions {
  /** By default `<id>-<version>.zip`, in the current folder, or beside the add-on's from within it. */
  output?: string
  /** The app's own add-on types, which the manifest may name. */
  types?: readonly string[]
  /** Makes every check, and that npm would publish the pinned files, and writes nothing. `bytes` is then 0. */
  check?: boolean
}

/** A ZIP that `pack` wrote. */
export interface Packed {
  /** The add-on's id. */
  id: string
  /** The add-on's version. */
  version: string
  /** Its absolute path. */
  file: string
  /** The digest of the add-on in it, which `--sha256` takes. */
  sha256: string
  /** The paths in it. */
  files: string[]
  /** Its size. */
  bytes: number
}

/** Writes the selection of the add-on in `dir` as a ZIP. The same files give the same bytes. */
export async function pack(dir: string, options: PackOptions = {}): Promise<Packed> {
  const { output, types, check } = options
  const folder = realPath(resolve(dir))
  const manifest = await readManifest(folder, { types })
  const { id, version } = manifest
  if (!manifest.agent_plugin) await checkVersion(folder, manifest)

  // Inside the add-on's folder, the ZIP would change the folder's own digest.
  const usual = isWithin(folder, realPath('.')) ? dirname(folder) : '.'
  const file = resolve(output ?? join(usual, `${id}-${version}.zip`))
  if (!check) checkReplaceable(file)
  const own = portablePath(folder, join(realPath(dirname(file)), basename(file)))
  const selection = await selectFiles(folder)
  const files = selection.filter((path) => path !== own && !isPackOf(id, join(folder, path)))
  checkLimits(folder, files)
  checkNames(folder, files)
  checkFiles(manifest, files)
  for (const path of files) checkPortable(folder, path)
  await checkExports(folder, manifest)

  const sha256 = await digestFiles(folder, files)
  if (manifest.sha256 !== undefined && manifest.sha256 !== sha256) {
    const outputs = files.length < selection.length ? 'Move packed ZIPs out of the folder. ' : ''
    throw new AddonError(
      'E_PIN_MISMATCH',
      `The files to pack have the digest ${sha256}, but the manifest pins ${manifest.sha256}`,
      { hint: `${outputs}Pin them again with "addons hash ${dir} --write".`, addon: id },
    )
  }
  signerOf(manifest)
  if (check && manifest.sha256 !== undefined)
    await (await import('./npm-release.js')).checkNpmRelease(folder, id, files)
  const bytes = check ? 0 : await writeZip(file, id, folder, files)
  return { id, version, file, sha256, files, bytes }
}

async function checkVersion(folder: string, { id, version }: Manifest): Promise<void> {
  const other = (await readRecord(join(folder, 'package.json')))?.version
  if (other === undefined || toSemver(String(other)) === toSemver(version)) return
  throw new AddonError(
    'E_MANIFEST_INVALID',
    `The manifest of ${id} has the version ${version}, but its package.json has ${String(other)}`,
    { hint: 'Give both the same version.', addon: id },
  )
}

function checkPortable(folder: string, path: string): void {
  if (memberPath(path, folder) === path) return
  throw new AddonError('E_UNSAFE_PATH', `A ZIP would read the \\ in "${path}" as a folder`, {
    hint: 'Rename the file, or list it in .addonignore.',
  })
}
