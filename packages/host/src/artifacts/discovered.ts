import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { API_LEVEL, isStaticType } from '@addons/core/internal'
import type { Findings } from '../install/examine.js'
import { FindingsCache } from '../install/findings-cache.js'
import { stampFolder } from '../install/stamp.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Store } from '../storage/storage.js'
import { asProblem, findOffers, type Offer } from './discover.js'
import type { AppEntry } from './entry.js'
import type { LibraryOptions } from './library.js'

/** Describes the add-ons among the app's npm packages. While none has changed, it loads no zod. */
export async function discoveredEntries(
  projectDir: string,
  { app, kinds = [] }: LibraryOptions,
  store: Store,
  sdkVersion: string,
): Promise<AppEntry[]> {
  const types = kinds.map(({ type }) => type)
  const key = app ? `cache/discovered-${app.name}` : 'cache/discovered'
  const basis = JSON.stringify([sdkVersion, API_LEVEL, app?.version, types])
  const cache = new FindingsCache(store, key, basis)
  const [offers] = await Promise.all([findOffers(projectDir), cache.load()])
  const entries: AppEntry[] = []
  for (const offer of offers) {
    const { packageName, folder, dir, problem } = offer
    const location = { type: packageName, id: folder, dir }
    const fingerprint = problem ? '' : fingerprintOf(offer)
    let findings = problem ? { fingerprint, problem } : cache.get(location, fingerprint)
    if (!findings) {
      findings = { ...(await read(dir, types, app)), fingerprint }
      if (!findings.problem) cache.set(location, fingerprint, findings)
    }
    entries.push(entryOf(offer, findings))
  }
  await cache.save()
  return entries
}

function fingerprintOf({ dir, surroundings }: Offer): string {
  const { text } = stampFolder(dir, (_, name) => name !== 'node_modules')
  return createHash('sha256').update(`${text}/${surroundings}`).digest('hex')
}

async function read(
  dir: string,
  types: string[],
  app: LibraryOptions['app'],
): Promise<Omit<Findings, 'fingerprint'>> {
  const { checkCompatible, readManifest } = await import('@addons/core/manifest')
  let manifest: Findings['manifest']
  try {
    manifest = await readManifest(dir, { types })
    checkCompatible(manifest, app)
    return { manifest }
  } catch (thrown) {
    return { manifest, problem: asProblem(thrown) }
  }
}

function entryOf(
  { packageName, folder, dir }: Offer,
  { manifest, fingerprint, problem }: Findings,
): AppEntry {
  const id = manifest?.id ?? problem?.addon ?? posix.join(packageName, folder)
  const { type = 'plugin', version = '' } = manifest ?? {}
  const common = { id, type, version, manifest, dir, problem }
  // The app's package manager pins it, so it is used in place as a link is.
  const files: AddonFiles = {
    ...common,
    source: 'manual',
    linked: true,
    digest: undefined,
    fingerprint,
  }
  return {
    ...common,
    origin: 'discovered',
    rank: `1:~${id}`,
    // Depending on a package is no consent to run it outside the sandbox that it asks for.
    enabledByDefault: !manifest?.permissions,
    passive: isStaticType(type),
    discovered: { packageName, files },
    load: () => [],
  }
}
