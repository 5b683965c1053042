import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { AddonError, TYPE_FOLDERS } from '@addons/core/internal'
import { CATALOGS } from '../catalog/configured.js'
import { exists } from '../files.js'
import { existingHome } from '../home.js'
import { keptPath, locateAll } from '../registry/locations.js'
import { type Item, openRegistry } from '../registry/registry.js'
import { SECRETS } from '../state/profile-records.js'
import { secretKey } from '../state/secret-key.js'
import { diskStorage } from '../storage/disk.js'
import { checkFormat } from '../storage/format.js'
import { tenantFolder } from '../storage/layout.js'
import { OPERATOR, type Storage, type Store } from '../storage/storage.js'
import type { ImportedHome, ImportOptions } from './index.js'
import { packVersion } from './publish.js'
import { rekey } from './rekey.js'
import { packKey, WANTED } from './wanted.js'

/** The shared keys that only describe one machine's folders. */
const MACHINES_OWN = /^(registry$|cache\/)/

/** Nothing is written until all of it is known to fit. What is there already, unchanged, fits. */
export async function copyHome(
  home: string,
  to: Storage,
  { env = process.env, keychain }: ImportOptions,
): Promise<ImportedHome> {
  const paths = await existingHome(home)
  let refusal: AddonError | undefined
  const onRefusal = (error: AddonError): void => {
    refusal = error
  }
  const keys = {
    own: await secretKey({ env: {}, home: paths.home, keychain, onRefusal })('read'),
    shared: await secretKey({ env, isShared: true })(),
  }
  const from = diskStorage(paths)

  /** One pass over the home. A trial makes every check, and writes nothing. */
  async function copy(isTrial: boolean): Promise<ImportedHome> {
    const tenants = await from.tenants()
    const unreadable: string[] = []
    let records = 0
    for (const name of [undefined, ...tenants, OPERATOR]) {
      const isShared = name === undefined
      const [source, target] = isShared
        ? [from.shared, to.shared]
        : [from.tenant(name), to.tenant(name)]
      const [secrets, format] = isShared ? ['catalogs', CATALOGS] : ['secrets', SECRETS]
      const moves = (key: string): boolean => !(isShared && MACHINES_OWN.test(key))
      for (const key of (await source.keys('')).filter(moves)) {
        let record = await source.get(key)
        if (record && key === secrets) {
          const stored = await target.get(key)
          for (const each of [record, stored]) if (each) checkFormat(each, format, `${key}.json`)
          record = await rekey(record, stored, keys, unreadable)
        }
        await putRecord(target, key, record, isTrial)
        records++
      }
      for (const key of (await source.blobKeys('')).filter(moves)) {
        const [stored, bytes] = [await target.getBlob(key), await source.getBlob(key)]
        if (stored && bytes && Buffer.compare(stored, bytes) !== 0) throw taken(key)
        if (bytes && !isTrial) await target.putBlob(key, bytes)
        records++
      }
    }
    const folders = [OPERATOR, ...tenants]
      .map((name) => tenantFolder(paths.profile, name))
      .flatMap((folder) => ['data', 'idx', 'locale', 'css'].map((part) => join(folder, part)))
      .filter(exists)
    const addons = await copyAddons(from.shared, to.shared, paths.addons, isTrial)
    return { ...addons, tenants, records, unreadable, folders }
  }

  return copy(true)
    .then(({ unreadable }) =>
      refusal && unreadable.length ? Promise.reject(refusal) : copy(false),
    )
    .finally(() => from.close())
}

async function putRecord(
  to: Store,
  key: string,
  record: object | undefined,
  isTrial: boolean,
): Promise<void> {
  const fit = (stored: object | undefined): object | undefined => {
    if (stored && !isDeepStrictEqual(stored, record)) throw taken(key)
    return record
  }
  if (isTrial) fit(await to.get(key))
  else await to.update(key, fit)
}

/** The record that lists the add-ons comes last, so that no host finds one without its files. */
async function copyAddons(
  from: Store,
  to: Store,
  root: string,
  isTrial: boolean,
): Promise<Pick<ImportedHome, 'addons' | 'left'>> {
  const registry = await openRegistry(from).get()
  const items = new Map<string, Item>()
  const left: string[] = []
  for (const { id, dir, item } of locateAll({ root, types: TYPE_FOLDERS }, registry)) {
    if (!item || item.linked) {
      left.push(id)
      continue
    }
    const bytes = await packVersion(id, item, dir)
    const { previous } = item
    // A kept version that is a link, unpinned or damaged is not worth refusing the rest for.
    const keptDir = join(root, keptPath(id))
    const kept = previous && (await packVersion(id, previous, keptDir).catch(() => undefined))
    items.set(id, { ...item, previous: kept && previous })
    if (isTrial) continue
    await to.putBlob(packKey(item), bytes)
    if (kept) await to.putBlob(packKey(previous), kept)
  }
  const { generations } = registry
  const wanted = { version: 1, items: Object.fromEntries(items), generations, revision: 1 }
  await putRecord(to, WANTED, JSON.parse(JSON.stringify(wanted)), isTrial)
  return { addons: [...items.keys()], left }
}

function taken(key: string): AddonError {
  return new AddonError('E_WRITE_FAILED', `The database already holds a different "${key}"`, {
    hint: 'Import into an empty database, before any host uses it. Nothing has been overwritten.',
  })
}
