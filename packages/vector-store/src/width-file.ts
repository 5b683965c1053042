import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { AddonError, refuseNewer } from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'

const VERSION = 1

// LlamaIndex's stores cannot say how wide their vectors are, so a file beside the index does.
const fileOf = (indexPath: string): string => `${indexPath}.width.json`

export async function readWidth(indexPath: string): Promise<number | undefined> {
  const file = fileOf(indexPath)
  if (!existsSync(file)) return undefined
  const code = 'E_FILE_UNREADABLE'
  const hint = 'Delete it. The next chunks that are added write it again.'
  const { version, width } = Object(await parseJson(await readFile(file), { file, code, hint }))
  refuseNewer(file, version, VERSION)
  if (Number.isInteger(width)) return width
  throw new AddonError(code, `${file} holds no width`, { hint })
}

export async function writeWidth(indexPath: string, width: number): Promise<void> {
  const file = fileOf(indexPath)
  const staged = `${file}.${crypto.randomUUID()}`
  await mkdir(dirname(file), { recursive: true })
  // Node's permission model, which a sandbox runs under, refuses a flush.
  await writeFile(staged, JSON.stringify({ version: VERSION, width }), {
    flush: !process.permission,
  })
  await rename(staged, file)
}

export function forgetWidth(indexPath: string): Promise<void> {
  return rm(fileOf(indexPath), { force: true })
}
