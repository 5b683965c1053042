import type { Backend, Declaration, Link } from '@addons/core/internal'
import { openLocal } from '@addons/core/internal/kernel'
import { type Entry, filesOf, hasNoCode } from '../artifacts/entry.js'
import { type Artifact, holdPackages } from '../artifacts/library.js'
import type { LoadedCode } from '../loading/loader.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Owner } from '../sandbox/plan.js'
import type { Grant } from '../state/profile-records.js'
import { assertGranted, confinedTo, missingSandbox } from './grants.js'
import { holdTo } from './implications.js'
import { assertConfinable } from './reach.js'

/** What an add-on declares that has no code, such as a theme, or one that is only `skills/`. */
export const NO_CODE: Declaration = { eager: false, options: [], contributions: [] }

/** Begins one run of an add-on, from the app's own code or its verified files, with no more than `grant`. */
export async function createBackend(
  owner: Owner,
  entry: Entry,
  link: Link,
  grant: Grant,
): Promise<Backend> {
  const { library } = owner
  if (entry.problem) throw entry.problem
  const files = filesOf(entry)
  assertGranted(entry, grant)
  const permissions = confinedTo(entry, grant)
  if (files && permissions) assertConfinable(files, permissions, library.place.home)
  // Nothing is evaluated for a type that cannot run.
  const kind = await library.kinds.get(entry)
  for (const { name, feature } of kind.services ?? [])
    owner.kernel.services.features.set(name, feature)
  if (hasNoCode(entry)) {
    if (files) await library.scanner.verify(files)
    return { declaration: NO_CODE, invoke: () => undefined, stop: async () => {} }
  }
  if (!files) {
    return openLocal(kind, entry.installed ? undefined : await entry.load(), {
      ...link,
      addTexts: (texts) => library.translations.locales.addDefaults(texts),
    })
  }
  const artifact = await library.artifact(files)
  if (!permissions) return inProcess(owner, files, artifact, link)
  const absence = await missingSandbox(entry, permissions, !grant.isolate, library)
  if (absence) throw absence
  const { openSandboxed } = await import('../sandbox/backend.js')
  const open = (given: Link): Promise<Backend> =>
    openSandboxed(owner, entry, files, given, permissions)
  return grant.implies ? holdTo(grant.implies, owner, files, kind, link, open) : open(link)
}

/** Every run evaluates the code afresh, so that no module's variable passes to another run or tenant. */
async function inProcess(
  { library, kernel }: Owner,
  files: AddonFiles,
  { request, bundle }: Artifact,
  link: Link,
): Promise<Backend> {
  const { id } = files
  const releasePackages = await holdPackages(files)
  let code: LoadedCode | undefined
  const release = async (): Promise<void> => {
    code?.dispose()
    await releasePackages?.()
  }
  try {
    const onFault = (error: Error): void => kernel.fault(id, error, code?.mapStack)
    const { redact } = kernel.reporter.redactor
    code = await (await library.loader).load({ ...request, onFault, redact }, bundle)
    const local = await openLocal(await library.kinds.get(files), code.exports, link)
    return {
      declaration: local.declaration,
      invoke: local.invoke.bind(local),
      mapStack: code.mapStack,
      stop: (reason) => local.stop(reason).finally(release),
    }
  } catch (thrown) {
    await release()
    if (!code) throw thrown
    const { mapStack } = code
    const what = `Loading ${id}`
    throw kernel.reporter.blame(thrown, { addon: id, code: 'E_LOAD_FAILED', what, mapStack })
  }
}
