import satisfies from 'semver/functions/satisfies.js'
import { API_LEVEL, isStaticType, staticFiles, staticRoot } from '../addon-types.js'
import { own } from '../data.js'
import { AddonError } from '../errors.js'
import { isAlwaysLeftOut } from '../integrity/left-out.js'
import { MANIFEST_FILE } from '../integrity/manifest-file.js'
import { faultsError, MISSING } from './faults.js'
import { quote } from './fields.js'
import { findIcon, isIconFile } from './icon.js'
import { unknownKeys } from './parse.js'
import type { Manifest } from './types.js'
import { compareVersions, toSemver } from './version.js'

const NEEDED = {
  theme: 'a theme needs app.css, app.xml or chat.css',
  locale: 'a locale pack needs a locale.<language>.ini',
}

/** The app that embeds the host, as `engines` names it. */
export interface AppInfo {
  /** Its key in a manifest's `engines`. */
  name: string
  /** What the ranges there are compared with. */
  version: string
}

/** Throws `E_INCOMPATIBLE` if the add-on needs a newer API level, or another version of `app`. */
export function checkCompatible(manifest: Manifest, app?: AppInfo): void {
  const { id, version, min_app_version: level } = manifest
  const refusal = (needs: string, hint: string): AddonError =>
    new AddonError('E_INCOMPATIBLE', `${id} ${version} needs ${needs}`, { hint, addon: id })

  if (compareVersions(level, API_LEVEL) > 0) {
    throw refusal(
      `add-on API level ${level}, and this host has ${API_LEVEL}`,
      `Update the app, or install an older version of ${id}.`,
    )
  }
  const range = app && own(manifest.engines, app.name)
  if (app && range && !satisfies(toSemver(app.version) ?? '', range, { includePrerelease: true })) {
    throw refusal(
      `${app.name} ${range}, and this is ${app.name} ${app.version}`,
      `Install a version of ${id} that was made for this version of ${app.name}.`,
    )
  }
}

/** Throws `E_MANIFEST_INVALID` if the selected `files` lack an entrypoint, the icon or a pack's own files. */
export function checkFiles(manifest: Manifest, files: readonly string[]): void {
  const { id, type, entrypoint, icon } = manifest
  const modules = new Set(entrypoint.map((entry) => entry.slice(0, entry.indexOf(':'))))
  const faults = [...modules]
    .filter((file) => !files.includes(file))
    .map((file) => ({ field: 'entrypoint', message: `${quote(file)} ${whyAbsent(file, files)}` }))
  if (type === 'plugin' && modules.size === 0 && !manifest.agent_plugin && !isCodeFree(files)) {
    const slip = unknownKeys(manifest).find(({ suggestion }) => suggestion === 'entrypoint')
    const why = slip
      ? `is ${quote(slip.key)} a slip for it?`
      : 'only a plugin with mcp.json, skills/ or workflows/ may have none'
    faults.push({ field: 'entrypoint', message: `${MISSING}; ${why}` })
  }
  if (isStaticType(type) && staticFiles(type, files).length === 0) {
    const root = staticRoot(type, files)
    const place = root ? `in ${root} (the top folder is not read)` : `in its folder or in ${type}/`
    faults.push({ field: 'type', message: `${NEEDED[type]} ${place}` })
  }
  if (icon && isIconFile(icon) && !findIcon(icon, files)) {
    const path = /[/\\]/.test(icon) ? icon : `_assets/${icon}`
    faults.push({ field: 'icon', message: `${quote(path)} ${whyAbsent(path, files)}` })
  }
  if (faults.length > 0) throw faultsError(`The ${MANIFEST_FILE} of ${id}`, faults, id)
}

function isCodeFree(files: readonly string[]): boolean {
  return files.some((file) => /^(mcp\.json$|skills\/|workflows\/)/.test(file))
}

function whyAbsent(file: string, files: readonly string[]): string {
  const leftOut = file.split('/').find(isAlwaysLeftOut)
  if (leftOut) return `is left out, as ${quote(leftOut)} is never part of an add-on`
  const fold = (path: string): string => path.normalize().toLowerCase()
  const twin = files.find((other) => fold(other) === fold(file))
  if (twin) return `is saved as ${quote(twin)}; the spelling must match exactly`
  return 'does not exist, or is left out by .addonignore (else .gitignore)'
}
