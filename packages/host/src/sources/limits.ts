import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'

/** The most files that an add-on may have. */
export const MOST_FILES = 20_000
/** The most bytes that its files may add up to. */
export const MOST_BYTES = 1024 ** 3

/** Refuses an add-on that is too large, before any of its files is read. */
export function checkLimits(dir: string, files: readonly string[]): void {
  const refusal = (excess: string): AddonError =>
    new AddonError('E_TOO_LARGE', `${dir} holds more than the limit of ${excess}`, {
      hint: 'List what the add-on does not need in .addonignore.',
    })
  if (files.length > MOST_FILES) throw refusal('20,000 files')
  let bytes = 0
  for (const file of files) {
    bytes += lstatSync(join(dir, file), { throwIfNoEntry: false })?.size ?? 0
    if (bytes > MOST_BYTES) throw refusal('1 GiB')
  }
}

/** Refuses names that macOS or Windows would take for one and the same. */
export function checkNames(dir: string, files: readonly string[]): void {
  const spellings = new Map<string, string>()
  for (const file of files) {
    for (let end = file.length; end > 0; end = file.lastIndexOf('/', end - 1)) {
      const path = file.slice(0, end)
      const folded = path.normalize().toLowerCase()
      const twin = spellings.get(folded) ?? path
      if (twin !== path) {
        throw new AddonError(
          'E_UNSAFE_PATH',
          `${dir} holds both "${twin}" and "${path}", which are one name on macOS or Windows`,
          { hint: 'Rename or remove one of them.' },
        )
      }
      spellings.set(folded, path)
    }
  }
}
