import { createHash } from 'node:crypto'
import { existsSync, statSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { AddonError, isRecord, messageOf, own } from '@addons/core/internal'
import { isLitter, selectFiles } from '@addons/core/internal/integrity'
import { copyFiles, readFields, writeJson } from './files.js'
import { EXPORT_RECORD } from './layout.js'

const RECORD_VERSION = 1

/** Refuses an output that holds anything but what an earlier export wrote there. */
export async function checkReplaceable(output: string): Promise<void> {
  const reason = await whyKept(output)
  if (reason === undefined) return
  throw new AddonError('E_FOLDER_NOT_EMPTY', `${output} is not replaced, for ${reason}`, {
    hint: 'Name a new or empty folder with -o, or move this one away.',
  })
}

async function whyKept(output: string): Promise<string | undefined> {
  const stats = statSync(output, { throwIfNoEntry: false })
  if (!stats) return undefined
  if (!stats.isDirectory()) return 'it is a file'
  const names = (await readdir(output)).filter((name) => !isLitter(name))
  if (names.length === 0) return undefined
  if (!names.includes(EXPORT_RECORD)) return 'it is not an earlier export'
  if (names.includes('.git')) return 'it holds a git repository'
  const { version, files } = await readFields(join(output, EXPORT_RECORD))
  if (version !== RECORD_VERSION || !isRecord(files)) return 'another version of Addons exported it'
  const changed = Object.entries(await hashes(output)).find(
    ([file, hash]) => own(files, file) !== hash,
  )
  return changed && `${changed[0]} was added or changed since the export`
}

async function hashes(dir: string): Promise<Record<string, string>> {
  const entries: [string, string][] = []
  for (const file of await selectFiles(dir, { all: true })) {
    if (file === EXPORT_RECORD || file.split('/').some(isLitter)) continue
    const bytes = await readFile(join(dir, file))
    entries.push([file, createHash('sha256').update(bytes).digest('hex')])
  }
  return Object.fromEntries(entries)
}

/** Puts the finished `draft` at `output`. If that fails, an earlier export stays. */
export async function publish(draft: string, output: string): Promise<void> {
  const files = await hashes(draft)
  await writeJson(draft, EXPORT_RECORD, { version: RECORD_VERSION, files })
  await checkReplaceable(output)
  try {
    await mkdir(dirname(output), { recursive: true })
    // A rename needs both ends on one disk.
    const beside = await mkdtemp(join(dirname(output), `.${basename(output)}-`))
    const [next, old] = [join(beside, 'next'), join(beside, 'old')]
    try {
      await copyFiles(draft, [EXPORT_RECORD, ...Object.keys(files)], next)
      if (existsSync(output)) await rename(output, old)
      await rename(next, output)
    } finally {
      if (existsSync(old) && !existsSync(output)) await rename(old, output)
      await rm(beside, { recursive: true, force: true, maxRetries: 3 })
    }
  } catch (cause) {
    throw new AddonError('E_WRITE_FAILED', `${output} cannot be written: ${messageOf(cause)}`, {
      hint: 'Check that you may write there, that the disk has room and that no server runs from it.',
      cause,
    })
  }
}
