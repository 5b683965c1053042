import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { AddonError, isAddonError, messageOf } from '@addons/core/internal'
import { isAlwaysLeftOut, selectFiles } from '@addons/core/internal/integrity'
import { unwritable } from '../storage/files.js'
import { partsOf } from './checks.js'
import { cancelled, checkNames, MOST_BYTES, MOST_FILES } from './limits.js'

const LONGEST_PATH = 1024
const DEEPEST_PATH = 64
const IS_LINK = 'which is a link or a special file'
const NOT_ON_WINDOWS = /[<>:"|?*\p{Cc}]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/iu

/** One entry of an archive of any format. */
export interface Member {
  /** As `memberPath` gives it. */
  path: string
  /** Devices and pipes count as links. */
  kind: 'file' | 'folder' | 'link'
  size: number
  executable: boolean
}

/** An entry's name as a relative path joined by `/`. One that would leave its folder is refused. */
export function memberPath(name: string, shown: string): string {
  const parts = partsOf(name)
  if (name.length > LONGEST_PATH || parts.length > DEEPEST_PATH) {
    const limit = 'which is past the limit of 1,024 characters and 64 levels'
    throw unsafe(shown, `${name.slice(0, 80)}…`, limit)
  }
  const isAbsolute = parts.length > 0 && /^([\\/]|[a-z]:)/i.test(name)
  if (isAbsolute || parts.includes('..')) throw unsafe(shown, name, 'which leaves its folder')
  if (name.includes('\0')) throw unsafe(shown, name, 'which no file can be named')
  return parts.join('/')
}

/**
 * The members to unpack, by their paths from the add-on's folder, once names and limits are checked.
 * Of what the selection always leaves out, single files stay where they can: ignore files decide
 * the selection, and a pin over the whole tree covers the others.
 */
export async function chooseMembers<M extends Member>(
  members: AsyncIterable<M>,
  root: string,
  shown: string,
  spell: (path: string) => string = (path) => path,
): Promise<Map<string, M>> {
  const chosen = new Map<string, M>()
  const extras = new Map<string, [string, M]>()
  const folders = new Set<string>()
  let bytes = 0
  for await (const member of members) {
    if (!member.path.startsWith(root) || member.path === '') continue
    const path = spell(member.path.slice(root.length))
    const parts = path.split('/')
    const name = member.kind === 'folder' ? '' : (parts.pop() as string)
    if (parts.some(isAlwaysLeftOut)) continue
    for (; parts.length > 0; parts.pop()) folders.add(parts.join('/'))
    if (folders.size > MOST_FILES) throw tooMuch(shown, '20,000 folders')
    if (member.kind === 'folder') continue

    if (isAlwaysLeftOut(name) && !isIgnoreFile(name)) {
      const isPlain = member.kind === 'file' && !name.startsWith('._') && !NOT_ON_WINDOWS.test(name)
      if (!isPlain || extras.size >= MOST_FILES) continue
      extras.set(path.normalize().toLowerCase(), [path, member])
    } else {
      if (chosen.has(path)) throw unsafe(shown, path, 'twice')
      if (process.platform === 'win32' && NOT_ON_WINDOWS.test(path)) {
        throw unsafe(shown, path, 'which Windows does not allow as a name')
      }
      if (member.kind === 'link' && isIgnoreFile(name)) throw unsafe(shown, path, IS_LINK)
      chosen.set(path, member)
    }
    bytes += member.size
    if (chosen.size > MOST_FILES) throw tooMuch(shown, '20,000 files')
    if (bytes > MOST_BYTES) throw tooMuch(shown, '1 GiB')
  }

  const paths = [...chosen.keys()]
  const both = paths.find((path) => folders.has(path))
  if (both !== undefined) throw unsafe(shown, both, 'as both a file and a folder')
  checkNames(shown, paths)
  return new Map([...extras.values(), ...chosen])
}

export function tooMuch(shown: string, limit: string): AddonError {
  return new AddonError('E_TOO_LARGE', `${shown} unpacks to more than the limit of ${limit}`, {
    hint: 'Make it with "addons pack", after listing what is not needed in .addonignore.',
  })
}

function isIgnoreFile(name: string): boolean {
  return name === '.addonignore' || name === '.gitignore'
}

function unsafe(shown: string, name: string, why: string): AddonError {
  const separator = why.startsWith('which') ? ', ' : ' '
  const message = `${shown} holds ${JSON.stringify(name)}${separator}${why}`
  return new AddonError('E_UNSAFE_PATH', message, {
    hint: 'Make it again without that entry, with "addons pack <folder>".',
  })
}

/** Writes one member as `file`. No link is ever made: an empty file holds its place. */
export async function writeMember(
  file: string,
  { kind, executable }: Member,
  content: AsyncIterable<Uint8Array>,
  signal?: AbortSignal,
): Promise<void> {
  const options = { flag: 'wx', mode: executable ? 0o755 : 0o644, signal }
  try {
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, kind === 'file' ? content : '', options)
  } catch (error) {
    // Any other failure is the archive's.
    throw (error as NodeJS.ErrnoException).syscall ? unwritable(file, error) : error
  }
}

/** Refuses a link that is part of the add-on. One that an ignore file lists goes, as in a folder. */
export async function settleLinks(
  dir: string,
  members: Map<string, Member>,
  shown: string,
): Promise<void> {
  const links = [...members].filter(([, { kind }]) => kind === 'link')
  if (links.length === 0) return
  const selection = new Set(await selectFiles(dir))
  for (const [path] of links) {
    if (selection.has(path)) throw unsafe(shown, path, IS_LINK)
    await rm(join(dir, path))
  }
}

export function invalidArchive(shown: string, why: string, hint: string): AddonError {
  return new AddonError('E_ARCHIVE_INVALID', `${shown} ${why}`, { hint })
}

/** Gives a code to whatever stopped an archive from being read. */
export function unpackingFailed(shown: string, error: unknown, signal?: AbortSignal): AddonError {
  if (signal?.aborted) return cancelled(`Unpacking ${shown}`)
  if (isAddonError(error)) return error
  const why = `is damaged or cut short: ${messageOf(error)}`
  return invalidArchive(shown, why, 'Download or make it again.')
}
