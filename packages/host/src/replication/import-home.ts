import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { AddonError, TYPE_FOLDERS } from '@addons/core/internal'
import { exists } from '../files.js'
import { type Paths, resolvePaths } from '../home.js'
import { keptPath, locateAll } from '../registry/locations.js'
import { type Item, openRegistry } from '../registry/registry.js'
import { diskStorage } from '../storage/disk.js'
import { tenantFolder } from '../storage/layout.js'
import { OPERATOR, type Storage, type Store } from '../storage/storage.js'
import type { ImportedHome, ImportOptions } from './index.js'
import { packVersion } from './packs.js'
import { type MapSecrets, mapCatalogs, mapOptions, rekeyer } from './rekeying.js'
import { packKey, WANTED } from './wanted.js'

/** One pass over a home. A trial makes every check, and writes nothing. */
interface Pass extends Required<ImportOptions> {
  from: Storage
  to: Storage
  paths: Paths
  isTrial: boolean
}

/** Nothing is written until all of it is known to fit. What is there already, unchanged, fits. */
export async function copyHome(
  home: string,
  to: Storage,
  { env = process.env }: ImportOptions,
): Promise<ImportedHome> {
  const paths = await resolvePaths(home)
  if (!exists(paths.home)) {
    throw new AddonError('E_FILE_UNREADABLE', `There is no home at ${paths.home}`, {
      hint: 'Name the folder of the home.',
      fixes: [{ action: 'retry', option: 'home' }],
    })
  }
  const from = diskStorage(paths)
  try {
    await copyAll({ from, to, paths, env, isTrial: true })
    return await copyAll({ from, to, paths, env, isTrial: false })
  } finally {
    await from.close()
  }
}

async function copyAll(pass: Pass): Promise<ImportedHome> {
  const { from, to, paths, env } = pass
  const { rekey, unreadable } = await rekeyer(env, paths.home)
  const tenants = (await from.tenants()).filter((name) => name !== OPERATOR)
  let records = 0
  /** Copies a store, less what `stays`. The record `secrets` is encrypted again on the way. */
  async function copyStore<R extends object>(
    source: Store,
    target: Store,
    secrets: string,
    map: MapSecrets<R>,
    stays?: RegExp,
  ): Promise<void> {
    const moves = (key: string): boolean => !stays?.test(key)
    for (const key of (await source.keys('')).filter(moves)) {
      let record = await source.get<R>(key)
      if (record && key === secrets) record = await rekey(record, await target.get<R>(key), map)
      await putRecord(pass, target, key, record)
      records++
    }
    for (const key of (await source.blobKeys('')).filter(moves)) {
      const [stored, bytes] = [await target.getBlob(key), await source.getBlob(key)]
      if (stored && bytes && Buffer.compare(stored, bytes) !== 0) throw taken(key)
      if (bytes && !pass.isTrial) await target.putBlob(key, bytes)
      records++
    }
  }
  await copyStore(from.shared, to.shared, 'catalogs', mapCatalogs, /^(registry$|cache\/)/)
  for (const name of [...tenants, OPERATOR]) {
    await copyStore(from.tenant(name), to.tenant(name), 'secrets', mapOptions)
  }
  const folders = [OPERATOR, ...tenants]
    .map((name) => tenantFolder(paths.profile, name))
    .flatMap((folder) => ['data', 'idx', 'locale', 'css'].map((part) => join(folder, part)))
    .filter(exists)
  return { ...(await copyAddons(pass)), tenants, records, unreadable, folders }
}

async function putRecord(
  { isTrial }: Pass,
  to: Store,
  key: string,
  record?: object,
): Promise<void> {
  const fit = (stored: object | undefined): object | undefined => {
    if (stored && !isDeepStrictEqual(stored, record)) throw taken(key)
    return record
  }
  if (isTrial) fit(await to.get(key))
  else await to.update(key, fit)
}

/** The record that lists the add-ons comes last, so that no host finds one without its files. */
async function copyAddons(pass: Pass): Promise<Pick<ImportedHome, 'addons' | 'left'>> {
  const { from, to, paths, isTrial } = pass
  const registry = await openRegistry(from.shared).get()
  const items = new Map<string, Item>()
  const left: string[] = []
  const put = async (item: Item, bytes: Uint8Array): Promise<void> => {
    if (!isTrial) await to.shared.putBlob(packKey(item), bytes)
  }
  const folders = { root: paths.addons, types: TYPE_FOLDERS }
  for (const { id, dir, item } of locateAll(folders, registry)) {
    if (!item || item.linked) {
      left.push(id)
      continue
    }
    await put(item, await packVersion(id, item, dir))
    const { previous } = item
    // A kept version that is a link, unpinned or damaged is not worth refusing the rest for.
    const keptDir = join(paths.addons, keptPath(id))
    const kept = previous && (await packVersion(id, previous, keptDir).catch(() => undefined))
    if (kept) await put(previous, kept)
    items.set(id, { ...item, previous: kept && previous })
  }
  const { generations } = registry
  const wanted = { version: 1, items: Object.fromEntries(items), generations, revision: 1 }
  await putRecord(pass, to.shared, WANTED, JSON.parse(JSON.stringify(wanted)))
  return { addons: [...items.keys()], left }
}

function taken(key: string): AddonError {
  return new AddonError('E_WRITE_FAILED', `The database already holds a different "${key}"`, {
    hint: 'Import into an empty database, before any host uses it. Nothing has been overwritten.',
  })
}
