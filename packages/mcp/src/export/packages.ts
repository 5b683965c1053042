import { existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isRecord } from '@addons/core/internal'
import { readFields } from './files.js'

/** An npm package that the bundle draws on. */
export interface Package {
  dir: string
  name: string
  fields: Record<string, unknown>
}

/** Finds the package that each file belongs to, reading every package.json once. */
export class Packages {
  readonly #byFolder = new Map<string, Promise<Package | undefined>>()

  of(file: string): Promise<Package | undefined> {
    const dir = dirname(file)
    if (!this.#byFolder.has(dir)) this.#byFolder.set(dir, this.#find(dir))
    return this.#byFolder.get(dir) as Promise<Package | undefined>
  }

  async #find(dir: string): Promise<Package | undefined> {
    const file = join(dir, 'package.json')
    const fields = existsSync(file) ? await readFields(file) : {}
    if (typeof fields.name === 'string') return { dir, name: fields.name, fields }
    return dirname(dir) === dir ? undefined : this.of(dir)
  }
}

/** Whether a package needs a binary for one system: its own, or one in a package for each system. */
export async function isNative({ dir, fields }: Package): Promise<boolean> {
  if (hasBinary(dir)) return true
  const { optionalDependencies: optional } = fields
  // Those who use fsevents do without it on every system but macOS.
  const names = Object.keys(isRecord(optional) ? optional : {}).filter(
    (name) => name !== 'fsevents',
  )
  for (const name of names) {
    const file = packageJsonOf(name, dir)
    if (file && (await readFields(file)).cpu) return true
  }
  return false
}

function hasBinary(dir: string): boolean {
  return readdirSync(dir, { withFileTypes: true }).some((entry) =>
    entry.isDirectory()
      ? entry.name !== 'node_modules' && hasBinary(join(dir, entry.name))
      : entry.name.endsWith('.node') || entry.name === 'binding.gyp',
  )
}

function packageJsonOf(name: string, from: string): string | undefined {
  const file = join(from, 'node_modules', name, 'package.json')
  if (existsSync(file)) return file
  return dirname(from) === from ? undefined : packageJsonOf(name, dirname(from))
}
