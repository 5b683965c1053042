import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/** Reference vectors and real packages, kept beside the checkout. Tests that need them skip without. */
export const shared = (...parts: string[]) => join(root, '..', 'shared', ...parts)
export const hasShared = existsSync(shared('vectors'))

export type Files = Record<string, string | Uint8Array>

export function writeFiles(dir: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true })
    writeFileSync(join(dir, name), content)
  }
  return dir
}

/** A folder that is removed when the running test ends. */
export function tempDir(files: Files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'addons-test-')))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }))
  return writeFiles(dir, files)
}

/** A valid plugin manifest, with `fields` over it. */
export function manifest(fields: Record<string, unknown> = {}) {
  return {
    manifest_version: 1,
    id: 'sample',
    type: 'plugin',
    name: 'Sample',
    description: 'An add-on for tests.',
    version: '1.0.0',
    min_app_version: '3.0.0',
    author: 'Tests',
    contact: 'tests@example.com',
    entrypoint: 'index.ts:default',
    ...fields,
  }
}

/** An add-on's folder: a manifest with `fields`, and `files`. */
export function addonDir(fields: Record<string, unknown>, files: Files) {
  return tempDir({ 'manifest.json': JSON.stringify(manifest(fields), null, 2), ...files })
}
