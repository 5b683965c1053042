import { chmod, copyFile, mkdir, readFile, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isRecord } from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'

/** Copies `files`. Of a file's mode, only whether it runs is kept. */
export async function copyFiles(from: string, files: readonly string[], to: string): Promise<void> {
  for (const file of files) {
    await mkdir(dirname(join(to, file)), { recursive: true })
    await copyFile(join(from, file), join(to, file))
    await chmod(join(to, file), (await stat(join(from, file))).mode & 0o100 ? 0o755 : 0o644)
  }
}

export async function writeText(dir: string, file: string, text: string): Promise<void> {
  await mkdir(dirname(join(dir, file)), { recursive: true })
  await writeFile(join(dir, file), text)
}

export function writeJson(dir: string, file: string, value: unknown): Promise<void> {
  return writeText(dir, file, `${JSON.stringify(value, null, 2)}\n`)
}

/** The fields of a JSON file. */
export async function readFields(file: string): Promise<Record<string, unknown>> {
  const hint = 'Correct the file.'
  const value = await parseJson(await readFile(file), { file, code: 'E_EXPORT_FAILED', hint })
  return isRecord(value) ? value : {}
}
