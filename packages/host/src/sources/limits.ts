import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'

/** The most files that an add-on may have. */
export const MOST_FILES = 20_000
/** The most bytes that its files may add up to. */
export const MOST_BYTES = 1024 ** 3

/** Refuses an add-on that is too large, before any of its files is read. */
export function checkLimits(dir: string, files: readonly string[]): void {
  const sizeOf = (file: string): number =>
    lstatSync(join(dir, file), { throwIfNoEntry: false })?.size ?? 0
  checkSizes(dir, files, sizeOf, 'List what the add-on does not need in .addonignore.')
}

/** The same for files that are anywhere. */
export function checkSizes<T>(
  shown: string,
  files: readonly T[],
  sizeOf: (file: T) => number,
  hint: string,
): void {
  const isMany = files.length > MOST_FILES
  if (!isMany && files.reduce((sum, file) => sum + sizeOf(file), 0) <= MOST_BYTES) return
  const limit = isMany ? '20,000 files' : '1 GiB'
  throw new AddonError('E_TOO_LARGE', `${shown} holds more than the limit of ${limit}`, { hint })
}

/** Refuses names that macOS or Windows would take for one and the same. */
export function checkNames(dir: string, files: readonly string[]): void {
  const [twins] = twinsIn(files)
  if (!twins) return
  throw new AddonError(
    'E_UNSAFE_PATH',
    `${dir} holds both "${twins[0]}" and "${twins[1]}", which are one name on macOS or Windows`,
    { hint: 'Rename or remove one of them.' },
  )
}

/** The pairs of such names, among `files` and their folders. */
export function* twinsIn(files: readonly string[]): Generator<[string, string]> {
  const spellings = new Map<string, string>()
  for (const file of files) {
    for (let end = file.length; end > 0; end = file.lastIndexOf('/', end - 1)) {
      const path = file.slice(0, end)
      const folded = path.normalize().toLowerCase()
      const twin = spellings.get(folded) ?? path
      if (twin !== path) yield [twin, path]
      spellings.set(folded, twin)
    }
  }
}
