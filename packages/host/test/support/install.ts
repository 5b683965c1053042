import { existsSync, promises as fs, readdirSync, readFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import {
  addonDir,
  type Files,
  manifest,
  tempDir,
  writeFiles,
} from '../../../../test/support/files.js'
import { Catalogs } from '../../src/catalog/catalogs.js'
import { resolvePaths } from '../../src/home.js'
import { Installer } from '../../src/install/installer.js'
import { Scanner, type ScannerOptions } from '../../src/install/scanner.js'
import type { PipelineOptions } from '../../src/install/transaction.js'
import { Journal } from '../../src/registry/journal.js'
import { Place } from '../../src/registry/place.js'
import { diskStorage } from '../../src/storage/disk.js'
import type { Store } from '../../src/storage/storage.js'

/** What a new process would have for this home. */
export async function open(
  home = join(tempDir(), 'home'),
  options: Partial<ScannerOptions> & { store?: Store } = {},
) {
  const paths = await resolvePaths(home)
  const storage = diskStorage(paths)
  onTestFinished(() => storage.close())
  const store = storage.shared
  const scanner = new Scanner({
    journal: new Journal(new Place(paths), options.store ?? store),
    sdkVersion: '0.1.0',
    ...options,
  })
  const pipeline = new Installer(scanner, { env: {} }, new Catalogs(store, {}))
  const installer = {
    install: async (source: string, options?: PipelineOptions) =>
      (await pipeline.install(source, options))[0],
    uninstall: (id: string) => pipeline.uninstall(id),
    rollback: async (id: string) => pipeline.rollback(id),
  }
  return { home, paths, store, scanner, installer }
}

export const code = (version: string) => `export default '${version}'\n`

export function plugin(version = '1.0.0', fields: Record<string, unknown> = {}, files: Files = {}) {
  return addonDir({ version, ...fields }, { 'index.ts': code(version), ...files })
}

export function copyByHand(home: string, path: string, fields: Record<string, unknown> = {}) {
  return writeFiles(join(home, 'addons', path), {
    'manifest.json': JSON.stringify(manifest(fields)),
    'index.ts': code('1.0.0'),
  })
}

/** Each add-on that a fresh start finds, as `id@version` and its problem's code. */
export async function listed(home: string, options?: Partial<ScannerOptions>) {
  const all = await (await open(home, options)).scanner.scan()
  return all.map(({ id, version, problem }) => `${id}@${version} ${problem?.code ?? ''}`.trim())
}

export const registryFile = (home: string) => join(home, 'addons', '.registry.json')

export const registryOf = (home: string) => JSON.parse(readFileSync(registryFile(home), 'utf8'))

export function leftovers(home: string) {
  if (!existsSync(join(home, 'addons'))) return []
  return readdirSync(join(home, 'addons')).filter((name) => name.startsWith('.staging'))
}

/** Calls `before` ahead of each change to the disk that `task` makes. */
export async function watchingWrites(
  before: (call: string, paths: string[]) => void,
  task: () => Promise<unknown>,
) {
  const calls = ['mkdir', 'copyFile', 'writeFile', 'open', 'rename', 'rm', 'rmdir'] as const
  const spies = calls.map((call) => {
    const real = fs[call] as (...args: unknown[]) => Promise<never>
    return vi.spyOn(fs, call).mockImplementation(async (...args: unknown[]) => {
      before(call, args.map(String))
      return real(...args)
    })
  })
  syncBuiltinESMExports()
  try {
    await task()
  } finally {
    for (const spy of spies) spy.mockRestore()
    syncBuiltinESMExports()
  }
}
