import type { Backend, Declaration, Link } from '@addons/core'
import { type Kernel, openLocal } from '@addons/core/kernel'
import type { LoadedCode, Loader, LoadRequest } from '../loading/loader.js'
import { type Entry, filesOf, type HomeEntry } from './entry.js'
import type { Shelf } from './shelf.js'

/** What an add-on declares that has no code, such as one that is only `mcp.json` or `skills/`. */
export const NO_CODE: Declaration = { eager: false, options: [], contributions: [] }

/** Whether its manifest names no entrypoint. */
export function hasNoCode(entry: Entry): boolean {
  const manifest = filesOf(entry)?.manifest
  return manifest !== undefined && !manifest.entrypoint?.length
}

/** Runs an add-on in this process, from the app's own code or from its verified files. */
export async function openEntry(
  shelf: Shelf,
  kernel: Kernel,
  entry: Entry,
  link: Link,
): Promise<Backend> {
  if (entry.problem) throw entry.problem
  if (entry.installed && hasNoCode(entry)) {
    if (entry.installed.digest) await shelf.inventory.verify(entry.installed)
    return { declaration: NO_CODE, invoke: () => undefined, stop: async () => {} }
  }
  if (entry.installed) return openFiles(shelf, kernel, entry, link)
  return openLocal(await shelf.kinds.get(entry), await entry.load(), link)
}

// Each run evaluates the files afresh, so that not even a module's variable keeps an old token.
async function openFiles(
  shelf: Shelf,
  kernel: Kernel,
  entry: HomeEntry,
  link: Link,
): Promise<Backend> {
  const { id, installed } = entry
  const [kind, loader] = await Promise.all([
    shelf.kinds.get(entry),
    shelf.loader,
    installed.digest && shelf.inventory.verify(installed),
  ])
  let mapStack: Backend['mapStack']
  const code = await loadHolding(loader, {
    id,
    dir: installed.dir,
    entrypoints: installed.manifest?.entrypoint ?? [],
    fingerprint: installed.digest && installed.fingerprint,
    packagesDir: installed.packagesDir,
    declared: installed.manifest?.external_dependencies,
    linked: installed.linked,
    onFault: (error) => kernel.fault(id, error, mapStack),
  })
  mapStack = code.mapStack
  try {
    const backend = await openLocal(kind, code.exports, link)
    return {
      declaration: backend.declaration,
      invoke: backend.invoke.bind(backend),
      mapStack,
      stop: (reason) => backend.stop(reason).finally(code.dispose),
    }
  } catch (thrown) {
    await code.dispose()
    throw kernel.reporter.blame(thrown, {
      addon: id,
      code: 'E_LOAD_FAILED',
      what: `Loading ${id}`,
      mapStack,
    })
  }
}

// Running code may import a package at any time, so an update elsewhere must not delete them yet.
async function loadHolding(
  loader: Loader,
  request: LoadRequest,
): Promise<Omit<LoadedCode, 'dispose'> & { dispose(): void | Promise<void> }> {
  if (!request.packagesDir || request.linked) return loader.load(request)
  const { hold } = await import('../dependencies/holds.js')
  // Nothing is deleted from a home that cannot be written.
  const release = await hold(request.packagesDir, 'use').catch(() => undefined)
  try {
    const code = await loader.load(request)
    return {
      ...code,
      async dispose(): Promise<void> {
        code.dispose()
        await release?.()
      },
    }
  } catch (error) {
    await release?.()
    throw error
  }
}
