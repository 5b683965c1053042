import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { AddonError } from '@addons/core'

const FORMAT = 1

// LlamaIndex's stores cannot say how wide their vectors are, so a file beside the index does.
const fileOf = (indexPath: string): string => `${indexPath}.width.json`

export async function readWidth(indexPath: string): Promise<number | undefined> {
  const file = fileOf(indexPath)
  if (!existsSync(file)) return undefined
  const { format, width } = JSON.parse(await readFile(file, 'utf8'))
  if (format <= FORMAT) return width
  throw new AddonError('E_FORMAT_NEWER', `${file} was written by a newer version`, {
    hint: 'Update the app.',
  })
}

export async function writeWidth(indexPath: string, width: number): Promise<void> {
  const file = fileOf(indexPath)
  const staged = `${file}.${crypto.randomUUID()}`
  await mkdir(dirname(file), { recursive: true })
  await writeFile(staged, JSON.stringify({ format: FORMAT, width }), { flush: true })
  await rename(staged, file)
}

export function forgetWidth(indexPath: string): Promise<void> {
  return rm(fileOf(indexPath), { force: true })
}
