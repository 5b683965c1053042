import {
  constants,
  copyFile,
  type FileHandle,
  mkdtemp,
  open,
  readlink,
  realpath,
  rm,
  writeFile,
} from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { AddonError, isRecord, messageOf, type PointRule } from '@addons/core/internal'
import { isWithin } from '../paths.js'
import { unwritable } from '../storage/files.js'

/** The folders through which files pass. */
export interface Stage {
  id: string
  /** The add-on can read it, and only the host can write it. */
  inbox: string
  /** Holds copies of the files that it returned, out of its reach. They outlast its run. */
  outbox: string
  /** The real paths of the add-on's own folders. */
  own: string[]
}

/** Runs one call on a copy of the file that it is given, and copies the file that it gives, as its rule says. */
export async function withFiles(
  stage: Stage,
  { takesFile, copyPath }: PointRule,
  args: unknown,
  run: (args: unknown) => Promise<unknown>,
): Promise<unknown> {
  if (copyPath) return takeFile(stage, copyPath, await withFiles(stage, { takesFile }, args, run))
  if (!takesFile || !isRecord(args) || typeof args.path !== 'string') return run(args)
  const folder = await mkdtemp(join(stage.inbox, 'call-'))
  try {
    const path = join(folder, basename(resolve(args.path)))
    await copyFile(args.path, path, constants.COPYFILE_FICLONE).catch((cause) => {
      const message = `${args.path} cannot be given to ${stage.id}: ${messageOf(cause)}`
      const hint =
        'Check that it is a file that you may read, and that the temporary folder has room.'
      throw new AddonError('E_FILE_UNREADABLE', message, { hint, cause })
    })
    return renamed(await run({ ...args, path }), path, args.path)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** The caller gets a copy, for the add-on could put a link in the place of its own file at any time. */
async function takeFile(
  { id, own, outbox }: Stage,
  copyPath: NonNullable<PointRule['copyPath']>,
  result: unknown,
): Promise<unknown> {
  if (!isRecord(result) || result.path === undefined) return result
  const given = String(result.path)
  const file = await openInside(own, given)
  if (!file) {
    throw new AddonError('E_PERMISSION_DENIED', `${id} returned a file that is not its own`, {
      hint: 'A sandboxed add-on must write the file into its dataDir.',
      addon: id,
    })
  }
  try {
    const path = copyPath(outbox, /\.([a-z0-9]{1,16})$/i.exec(given)?.[1] ?? 'bin')
    await writeFile(path, file.createReadStream({ autoClose: false }))
    return { ...result, path }
  } catch (error) {
    throw unwritable(outbox, error)
  } finally {
    await file.close()
  }
}

// Opening a pipe would otherwise wait for its writer.
const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK

/** Opens a plain file if it lies in one of the folders, whose links another process may be changing. */
async function openInside(folders: string[], path: string): Promise<FileHandle | undefined> {
  const isInside = (real: string): boolean => folders.some((folder) => isWithin(folder, real))
  let file: FileHandle | undefined
  try {
    const real = await realpath(path)
    if (!isInside(real)) return undefined
    file = await open(real, FLAGS)
    // A parent folder may have become a link since. Only on Linux can an add-on make one.
    const opened = process.platform === 'linux' ? await readlink(`/proc/self/fd/${file.fd}`) : real
    if (isInside(opened) && (await file.stat()).isFile()) return file
  } catch {
    // What is missing or cannot be read is refused in the same way.
  }
  await file?.close()
  return undefined
}

/** A result names the caller's file, not the copy that is about to go. */
function renamed(value: unknown, copy: string, original: string): unknown {
  if (value === copy) return original
  if (Array.isArray(value)) return value.map((item) => renamed(item, copy, original))
  if (!isRecord(value) || value instanceof Uint8Array) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, renamed(item, copy, original)]),
  )
}
