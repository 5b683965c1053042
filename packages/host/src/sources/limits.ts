import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'

const MIB = 1024 ** 2
const LONGEST_TIMER_MS = 2 ** 31 - 1

/** The most bytes that an archive may have. */
export const MOST_DOWNLOADED = 256 * MIB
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

/** The refusal of a file of more than `limit` bytes. */
export function tooLarge(shown: string, limit: number): AddonError {
  const size = limit % MIB === 0 ? `${limit / MIB} MiB` : `${limit} bytes`
  return new AddonError('E_TOO_LARGE', `${shown} is larger than the limit of ${size}`, {
    hint: 'Check that it is the right file, or ask its publisher for a smaller one.',
  })
}

/** Gives `stop` the error for a transfer, unless the timer is refreshed or cleared within `ms`. */
export function onStall(
  shown: string,
  ms: number,
  stop: (error: AddonError) => void,
): NodeJS.Timeout {
  const message = `${shown} sent nothing for ${ms / 1000} s`
  const hint = 'Check the connection, and try again.'
  return setTimeout(
    () => stop(new AddonError('E_TIMEOUT', message, { hint })),
    Math.min(ms, LONGEST_TIMER_MS),
  )
}

/** The error for work on a source that its signal ended. */
export function cancelled(work: string): AddonError {
  return new AddonError('E_CANCELLED', `${work} was cancelled`)
}
