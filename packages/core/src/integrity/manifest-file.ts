import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isRecord, type Json } from '../data.js'
import { AddonError } from '../errors.js'
import type { Fix } from '../fix.js'
import { parseJson } from '../json.js'
import { unreadable } from './unreadable.js'

export const MANIFEST_FILE = 'manifest.json'
export const PLUGIN_FILE = 'plugin.json'

const MOST_BYTES = 1024 * 1024
const MOST_LEVELS = 64
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g
const HINT = 'Correct the manifest; docs/manifest.md describes every field.'

/**
 * JSON that keeps what `JSON.parse` loses: the order of all keys, and the spelling of numbers, for
 * `1.0` is not `1` to the digest. Each key or string has `s` in front, and each number is a string
 * with `n` in front. So `{"a": 1.0}` is `{"sa": "n1.0"}`.
 */
export type Marked = Json

export interface ManifestFile {
  file: string
  value: Record<string, unknown>
  marked: Record<string, Marked>
}

export function invalidManifest(message: string, addon?: string, fixes?: Fix[]): AddonError {
  return new AddonError('E_MANIFEST_INVALID', message, { hint: HINT, fixes, addon })
}

/** Checks what even the digest needs of a manifest: an object, nested within the limit. */
export function checkShape(value: unknown, file: string): asserts value is Record<string, unknown> {
  if (!isRecord(value)) throw invalidManifest(`${file} must hold a JSON object`)
  if (nestsDeeper(value, MOST_LEVELS))
    throw invalidManifest(`${file} is nested more than ${MOST_LEVELS} levels deep`)
}

/** Reads the manifest in `dir` as JSON, checking none of its fields. `listed` saves listing `dir`. */
export async function readManifestFile(
  dir: string,
  name = MANIFEST_FILE,
  listed?: readonly string[],
): Promise<ManifestFile> {
  const file = join(dir, name)
  const bytes = readBytes(dir, name, listed)
  const value = await parseJson(bytes, { file, code: 'E_MANIFEST_INVALID', hint: HINT })
  checkShape(value, file)
  const marked = new TextDecoder()
    .decode(bytes)
    .replace(STRING_OR_NUMBER, (token) =>
      token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`,
    )
  return { file, value, marked: JSON.parse(marked) }
}

/** Indented JSON, with the keys and numbers as they were written. */
export function formatMarked(marked: Marked): string {
  return JSON.stringify(marked, null, 2).replace(STRING_OR_NUMBER, (token) =>
    token[1] === 'n' ? token.slice(2, -1) : `"${token.slice(2)}`,
  )
}

function readBytes(dir: string, name: string, listed?: readonly string[]): Uint8Array {
  const file = join(dir, name)
  try {
    // Listing the folder makes `Manifest.json` fail on macOS and Windows as it does on Linux.
    const names = listed?.includes(name) ? listed : readdirSync(dir)
    if (!names.includes(name)) throw missing(dir, names)
    const stats = statSync(file)
    if (!stats.isFile()) throw invalidManifest(`${file} is not a file`)
    if (stats.size > MOST_BYTES) throw invalidManifest(`${file} is larger than the limit of 1 MiB`)
    return readFileSync(file)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code !== 'ENOENT' && code !== 'ENOTDIR') throw unreadable(file, error)
    throw missing(dir, undefined)
  }
}

function missing(dir: string, names: readonly string[] | undefined): AddonError {
  const misnamed = names?.find((name) => /^(manifest|plugin)\.json(\.txt|\.json)?$/i.test(name))
  const proper = misnamed?.toLowerCase().startsWith('plugin') ? PLUGIN_FILE : MANIFEST_FILE
  const found = misnamed ? `, only ${misnamed}` : ''
  return new AddonError(
    'E_MANIFEST_MISSING',
    names ? `${dir} has no ${MANIFEST_FILE}${found}` : `${dir} is not a folder`,
    {
      hint: misnamed
        ? `Rename ${misnamed} to exactly ${proper}.`
        : `Give the add-on's own folder, the one that holds its ${MANIFEST_FILE} or ${PLUGIN_FILE}.`,
    },
  )
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => nestsDeeper(child, levels - 1))
}

/** Whether `dir` is an Agent Plugins package, which `plugin.json` describes in a manifest's place. */
export function isAgentPlugin(dir: string, listed?: readonly string[]): boolean {
  const mentions = (name: string, text: string): boolean => {
    const stats = statSync(join(dir, name))
    return (
      stats.isFile() && stats.size <= MOST_BYTES && readFileSync(join(dir, name)).includes(text)
    )
  }
  try {
    const names = listed ?? readdirSync(dir)
    if (!names.includes(PLUGIN_FILE)) return false
    if (!names.includes(MANIFEST_FILE)) return true
    // Either name may be another tool's: MCP bundles and web apps have a manifest.json too.
    return mentions(PLUGIN_FILE, 'agent-plugins.org') && !mentions(MANIFEST_FILE, 'min_app_version')
  } catch {
    // Reading the manifest reports what is wrong with the folder.
    return false
  }
}
