import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { AddonError } from '@addons/core'
import { isAlwaysLeftOut } from '@addons/core/internal/integrity'

const TEST_FILE = /\.test\.[cm]?[jt]s$/

/** An add-on's test files. Its ignore files do not count, for they often leave tests out. */
export function findTests(dir: string): string[] {
  return walk(dir).sort()
}

/** The absolute folder that a command was given, which must hold an add-on. */
export function addonFolder(given: string, command: string): string {
  const dir = resolve(given)
  if (existsSync(join(dir, 'manifest.json'))) return dir
  throw new AddonError('E_MANIFEST_MISSING', `There is no manifest.json in ${dir}`, {
    hint: `Run it in an add-on's folder, or name one: addons ${command} <dir>`,
  })
}

function walk(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry
    // A hidden folder may be a home, with installed copies of these same tests.
    if (name.startsWith('.') || isAlwaysLeftOut(name)) return []
    if (entry.isDirectory()) return walk(join(dir, name))
    return TEST_FILE.test(name) ? [join(dir, name)] : []
  })
}
