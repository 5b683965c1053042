import { createHash } from 'node:crypto'
import { realpathSync } from 'node:fs'
import { join, posix, resolve } from 'node:path'
import {
  AddonError,
  API_LEVEL,
  isAddonError,
  isRecord,
  isStaticType,
  messageOf,
} from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'
import type { AppInfo } from '@addons/core/internal/manifest'
import packageJson from '../../package.json' with { type: 'json' }
import { packageHolder } from '../files.js'
import type { Findings } from '../install/examine.js'
import { FindingsCache } from '../install/findings-cache.js'
import { isWithin } from '../paths.js'
import { stampFolder } from '../stamp.js'
import { readIfPresent } from '../storage/files.js'
import type { AppEntry } from './entry.js'
import type { Library } from './library.js'

/** Not `devDependencies`: a tool that the app is built with is no part of it. */
const SECTIONS = ['dependencies', 'optionalDependencies']

/** A folder that one of the app's npm packages offers as an add-on. */
interface Offer {
  packageName: string
  /** As the package's `addons` field gives it. */
  folder: string
  dir: string
  /** Changes when a package manager changes the packages around it. */
  surroundings: string
  problem?: AddonError
}

/** Describes the add-ons among the app's npm packages. While none has changed, it loads no zod. */
export async function discoveredEntries(library: Library, projectDir: string): Promise<AppEntry[]> {
  const { app, kinds = [] } = library.options
  const types = kinds.map(({ type }) => type)
  const key = app ? `cache/discovered-${app.name}` : 'cache/discovered'
  const basis = JSON.stringify([packageJson.version, API_LEVEL, app?.version, types])
  const cache = new FindingsCache(library.journal.store, key, basis)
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

async function read(dir: string, types: string[], app?: AppInfo): Promise<Partial<Findings>> {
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
  const files = {
    ...common,
    source: 'manual',
    linked: true,
    digest: undefined,
    fingerprint,
  } as const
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

/** What the project's installed direct dependencies offer, by package name. It reads only data. */
async function findOffers(projectDir: string): Promise<Offer[]> {
  const project = await readPackage(resolve(projectDir))
  if (!project) {
    throw new AddonError('E_USAGE', `${resolve(projectDir)} has no package.json`, {
      hint: "Give discover the folder that holds the app's package.json.",
    })
  }
  const root = realpathSync(projectDir)
  const names = SECTIONS.map((section) => project[section])
    .filter(isRecord)
    .flatMap(Object.keys)
  const offers: Offer[] = []
  for (const name of new Set(names.sort())) {
    const holder = packageHolder(root, name)
    if (holder) offers.push(...(await offersOf(name, holder)))
  }
  return offers
}

async function offersOf(packageName: string, holder: string): Promise<Offer[]> {
  // pnpm puts a package's dependencies beside its real folder, and not beside the link.
  const root = realpathSync(join(holder, 'node_modules', packageName))
  try {
    const field = (await readPackage(root))?.addons
    if (field === undefined) return []
    const folders = [field].flat()
    const isFolder = (folder: unknown): folder is string =>
      typeof folder === 'string' && isWithin(root, resolve(root, folder))
    if (!folders.every(isFolder)) {
      throw new AddonError(
        'E_MANIFEST_INVALID',
        `"addons" in the package.json of ${packageName} must be a folder inside that package, or a list of them`,
        { hint: 'Write it as "addons": "." or "addons": ["one", "other"].' },
      )
    }
    const surroundings = stampFolder(holder, () => false).packages
    const inPackage = { packageName, surroundings }
    return folders.map((folder) => ({ ...inPackage, folder, dir: resolve(root, folder) }))
  } catch (thrown) {
    return [{ packageName, folder: '.', dir: root, surroundings: '', problem: asProblem(thrown) }]
  }
}

/** Whatever went wrong in reading a package, as an error with a code. */
function asProblem(thrown: unknown): AddonError {
  if (isAddonError(thrown)) return thrown
  return new AddonError('E_FILE_UNREADABLE', messageOf(thrown), {
    hint: "Install the app's npm packages again.",
    cause: thrown,
  })
}

async function readPackage(dir: string): Promise<Record<string, unknown> | undefined> {
  const file = join(dir, 'package.json')
  const bytes = await readIfPresent(file)
  if (!bytes) return undefined
  const hint = 'Correct the file, or install the package again.'
  const value = await parseJson(bytes, { file, code: 'E_FILE_UNREADABLE', hint })
  return isRecord(value) ? value : {}
}
