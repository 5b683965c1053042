import { AddonError } from '@addons/core'
import { compareVersions, type Manifest } from '@addons/core/internal/manifest'
import type { AddonFiles } from '../registry/addon-files.js'
import { describeSource } from '../sources/parse.js'
import type { Request } from './request.js'
import type { Scanner } from './scanner.js'
import type { Staged } from './transaction.js'

/** A pin as a person gave it, in its one spelling. */
export function readPin(sha256: string): string {
  const pin = sha256.trim().toLowerCase()
  if (/^[0-9a-f]{64}$/.test(pin)) return pin
  throw new AddonError('E_USAGE', `${JSON.stringify(sha256)} is not a SHA-256 digest`, {
    hint: 'Give the 64 hexadecimal digits that "addons hash" prints.',
  })
}

/** Refuses a manifest that is not the one that a catalog, a bundle or the lock promised. */
export function checkExpected(manifest: Manifest & { signer?: string }, request: Request): void {
  const { id } = manifest
  const from = describeSource(request.source)
  for (const expected of request.expectations) {
    for (const field of ['id', 'type', 'version', 'signer'] as const) {
      const [promised, found] = [expected[field], manifest[field]]
      if (promised === undefined || promised === found) continue
      if (field === 'version' && compareVersions(promised, manifest.version) === 0) continue
      throw new AddonError(
        'E_SOURCE_MISMATCH',
        `${from} should have the ${field} "${promised}", but has ${found ? `"${found}"` : 'none'}`,
        {
          hint: 'Tell whoever keeps the catalog, bundle or lock that names it. Nothing has been changed.',
          addon: expected.id ?? id,
        },
      )
    }
  }
  if (request.provenance?.trusted && (!manifest.sha256 || request.pins.length === 0)) {
    throw new AddonError(
      'E_PIN_MISMATCH',
      `${id} is listed as trusted, but is not pinned in both its catalog and its manifest`,
      {
        hint: 'Its author pins it with "addons hash <folder> --write", and lists it with "addons catalog entry".',
        addon: id,
      },
    )
  }
}

/** Whether what is installed already is the version in `manifest`, sound and with these pins. */
export function isSatisfiedBy(
  installed: AddonFiles | undefined,
  { type, version }: Manifest,
  pins: readonly string[],
): boolean {
  if (!installed || installed.problem || installed.type !== type) return false
  return (
    compareVersions(version, installed.version) === 0 &&
    pins.every((pin) => pin === installed.digest)
  )
}

/** Refuses to replace `previous` with anything but a newer version of the same add-on. */
export function checkIsUpdate(manifest: Manifest, previous: AddonFiles | undefined): void {
  if (!previous) return
  const { id, type, version } = manifest
  const refusal = (message: string): AddonError =>
    new AddonError('E_ALREADY_INSTALLED', message, {
      hint: 'It can be replaced.',
      fixes: [{ action: 'retry', option: 'force' }],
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

/** Refuses to replace a signed version with one that its signer did not sign. */
export function checkSigner(signer: string | undefined, previous: AddonFiles | undefined): void {
  if (previous?.signer === undefined || previous.signer === signer) return
  const { id, version } = previous
  const other = signer ? `is signed by ${signer}` : 'is not signed'
  const message = `${id} ${version} is signed by ${previous.signer}, but the new version ${other}`
  throw new AddonError('E_SIGNATURE', message, {
    hint: 'Ask its author whether their key has changed, before you accept it.',
    fixes: [{ action: 'retry', option: 'force' }],
    addon: id,
  })
}

/** The third step: checks the new version where it waits, just as every later scan will. */
export async function verifyCandidate(scanner: Scanner, staged: Staged): Promise<AddonFiles> {
  const { id, manifest } = staged
  const candidate = await scanner.inspect(staged)
  const { problem } = candidate
  if (problem && problem.code !== 'E_PIN_MISMATCH') throw problem
  if (!problem && JSON.stringify(candidate.manifest) === JSON.stringify(manifest)) return candidate
  throw new AddonError('E_PIN_MISMATCH', `The files of ${id} changed during its install`, {
    hint: 'Try again once nothing is writing to them. An add-on keeps its own files in this.dataDir.',
    addon: id,
  })
}
