import { AddonError } from '@addons/core'
import { compareVersions, type Manifest } from '@addons/core/manifest'
import type { Inspector } from './inspector.js'
import type { Installed } from './installed.js'
import type { Location } from './locations.js'

/** The pins that an install must meet: the manifest's, and the one that the caller gave. */
export function declaredPins(manifest: Manifest, sha256: string | undefined): string[] {
  const given = sha256?.trim().toLowerCase()
  if (given !== undefined && !/^[0-9a-f]{64}$/.test(given)) {
    throw new AddonError('E_USAGE', `${JSON.stringify(sha256)} is not a SHA-256 digest`, {
      hint: 'Give the 64 hexadecimal digits that "addons hash" prints.',
    })
  }
  return [manifest.sha256, given].filter((pin) => pin !== undefined)
}

/** Refuses to replace `previous` with anything but a newer version of the same add-on. */
export function checkIsUpdate(manifest: Manifest, previous: Installed | undefined): void {
  if (!previous) return
  const { id, type, version } = manifest
  const refusal = (message: string): AddonError =>
    new AddonError('E_ALREADY_INSTALLED', message, {
      hint: 'Pass --force to replace it.',
      addon: id,
    })
  if (previous.version === '') {
    throw refusal(`${previous.dir} already exists, and is not a sound copy of ${id}`)
  }
  if (previous.type !== type) {
    throw refusal(`${id} is already installed with the type ${previous.type}, not ${type}`)
  }
  const order = compareVersions(version, previous.version)
  if (order === 0) throw refusal(`${id} ${version} is already installed`)
  if (order < 0) throw refusal(`${id} ${previous.version} is installed, and ${version} is older`)
}

/** The third step: checks the new version where it waits, just as every later scan will. */
export async function verifyCandidate(
  inspector: Inspector,
  location: Location,
  manifest: Manifest,
): Promise<Installed> {
  const candidate = await inspector.inspect(location)
  const { problem } = candidate
  if (problem && problem.code !== 'E_PIN_MISMATCH') throw problem
  if (problem || JSON.stringify(candidate.manifest) !== JSON.stringify(manifest)) {
    throw new AddonError(
      'E_PIN_MISMATCH',
      `The files of ${manifest.id} changed during its install`,
      {
        hint: 'Try again once nothing is writing to them. An add-on keeps its own files in this.dataDir.',
        addon: manifest.id,
      },
    )
  }
  return candidate
}
