import { type Backend, type Declaration, type Link, messageOf } from '@addons/core'
import { holdsInstance, type Kernel, openLocal } from '@addons/core/kernel'
import { Code, type Release } from '../artifacts/code.js'
import { type Entry, filesOf } from '../artifacts/entry.js'
import type { Library } from '../artifacts/library.js'
import type { Installed } from '../registry/installed.js'
import type { Grant } from '../state/profile-records.js'
import { assertGranted, confinedTo, missingSandbox } from './grants.js'
import { assertConfinable } from './reach.js'

/** Who opens an add-on. */
export interface Opener {
  library: Library
  kernel: Kernel
  /** For a tenant: the operator's kernel, and which files the tenants are offered now. */
  sharing?: { owner: Kernel; isOffered(files: Installed): boolean }
}

/** A run's code, held so that it can run again when its files have changed. */
export interface KeptCode {
  open(link: Link): Promise<Backend>
  release: Release
}

/** What an add-on declares that has no code, such as one that is only `mcp.json` or `skills/`. */
export const NO_CODE: Declaration = { eager: false, options: [], contributions: [] }

const keepers = new WeakMap<Backend, () => KeptCode>()

/** Whether its manifest names no entrypoint. */
export function hasNoCode(entry: Entry): boolean {
  const manifest = filesOf(entry)?.manifest
  return manifest !== undefined && !manifest.entrypoint?.length
}

/** Runs an add-on from the app's own code or from its verified files, with no more than `grant`. */
export async function openEntry(
  opener: Opener,
  entry: Entry,
  link: Link,
  grant: Grant,
): Promise<Backend> {
  const { library } = opener
  if (entry.problem) throw entry.problem
  const files = filesOf(entry)
  if (!files) {
    const source = entry.installed ? undefined : entry
    return openLocal(await library.kinds.get(entry), await source?.load(), {
      ...link,
      addTexts: (texts) => library.translations.locales.addDefaults(texts),
    })
  }
  assertGranted(entry, grant)
  const permissions = confinedTo(entry, grant)
  if (permissions) assertConfinable(files, permissions, library.place.home)
  // Nothing is evaluated for a type that cannot run.
  await library.kinds.get(entry)
  if (!opener.sharing || !library.code.find(files)) await library.inventory.verify(files)
  if (hasNoCode(entry))
    return { declaration: NO_CODE, invoke: () => undefined, stop: async () => {} }
  if (permissions) {
    const absence = await missingSandbox(entry, !grant.isolate, library.place.home)
    if (absence) throw absence
    const { openSandboxed } = await import('../sandbox/backend.js')
    return openSandboxed(opener, entry, link, permissions)
  }
  const shared = await openShared(opener, files, link)
  return shared ?? openAfresh(opener, files, link)
}

/** Holds the code of a run that has not stopped. The app's own code needs no holding. */
export function keepCode(backend: Backend): KeptCode | undefined {
  return keepers.get(backend)?.()
}

/**
 * The operator's every run evaluates afresh, so that not even a module's variable keeps an old token.
 * Only if a linked add-on's files have broken since its last run is that run's code used again.
 */
async function openAfresh(opener: Opener, files: Installed, link: Link): Promise<Backend> {
  const { library, kernel, sharing } = opener
  const code = new Code(library.loader, files, kernel)
  if (!files.linked || sharing) return openCode(opener, files, code, link)
  try {
    const backend = await openCode(opener, files, code, link)
    library.lastGood.keep(files, code)
    return backend
  } catch (error) {
    const lastGood = library.lastGood.find(files)
    if (!lastGood) throw error
    const backend = await openCode(opener, files, lastGood, link)
    const message = `Its last good version runs, for its files do not load: ${messageOf(error)}`
    kernel.reporter.log('warn', message, files.id)
    return backend
  }
}

async function openShared(
  opener: Opener,
  files: Installed,
  link: Link,
): Promise<Backend | undefined> {
  const { library, sharing } = opener
  if (!sharing) return undefined
  let code = library.code.find(files)
  if (!code) {
    code = new Code(library.loader, files, sharing.owner)
    if (sharing.isOffered(files)) library.code.keep(files, code)
  }
  const release = code.hold()
  try {
    // A module that exports a ready-made object must be evaluated again for each tenant to have its own.
    if (holdsInstance((await code.loaded).exports)) return undefined
    return await openCode(opener, files, code, link)
  } finally {
    await release()
  }
}

async function openCode(
  opener: Opener,
  files: Installed,
  code: Code,
  link: Link,
): Promise<Backend> {
  const { library, kernel } = opener
  const { id } = files
  const release = code.hold(kernel)
  const { exports, mapStack } = await code.loaded.catch(async (error) => {
    await release()
    throw error
  })
  try {
    const local = await openLocal(await library.kinds.get(files), exports, link)
    const backend: Backend = {
      declaration: local.declaration,
      invoke: local.invoke.bind(local),
      mapStack,
      stop: (reason) => local.stop(reason).finally(release),
    }
    keepers.set(backend, keeper.bind(undefined, opener, files, code))
    return backend
  } catch (thrown) {
    await release()
    const what = `Loading ${id}`
    throw kernel.reporter.blame(thrown, { addon: id, code: 'E_LOAD_FAILED', what, mapStack })
  }
}

function keeper(opener: Opener, files: Installed, code: Code): KeptCode {
  return { open: (link) => openCode(opener, files, code, link), release: code.hold() }
}
