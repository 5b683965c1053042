import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { AddonError, TYPE_FOLDERS } from '@addons/core'
import { exists } from '../files.js'
import { type Paths, resolvePaths } from '../home.js'
import { keptPath, locateAll } from '../registry/locations.js'
import { type Item, openRegistry } from '../registry/registry.js'
import { diskStorage } from '../storage/disk.js'
import { tenantFolder } from '../storage/layout.js'
import { OPERATOR, type Storage, type Store } from '../storage/storage.js'
import type { ImportedHome, ImportOptions } from './index.js'
import { packVersion } from './packs.js'
import { type MapSecrets, mapCatalogs, mapOptions, Rekeying } from './rekeying.js'
import { packKey, WANTED } from './wanted.js'

/** One record or blob to copy. */
interface Piece {
  /** Throws if the storage holds something else in its place. */
  check(): Promise<void>
  write(): Promise<unknown>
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
    const rekeying = await Rekeying.open(env, paths.home)
    const tenants = (await from.tenants()).filter((name) => name !== OPERATOR)
    const isShared = (key: string): boolean =>
      key !== 'registry' && key !== 'catalogs' && !key.startsWith('cache/')
    const state = await piecesOf(from.shared, to.shared, isShared)
    const addSecrets = async <R extends object>(
      source: Store,
      target: Store,
      key: string,
      map: MapSecrets<R>,
    ): Promise<void> => {
      const record = await source.get<R>(key)
      const moved = record && (await rekeying.rekey(record, await target.get<R>(key), map))
      if (moved) state.push(recordPiece(target, key, async () => moved))
    }
    await addSecrets(from.shared, to.shared, 'catalogs', mapCatalogs)
    for (const name of [...tenants, OPERATOR]) {
      const [source, target] = [from.tenant(name), to.tenant(name)]
      for (const piece of await piecesOf(source, target, (key) => key !== 'secrets'))
        state.push(piece)
      await addSecrets(source, target, 'secrets', mapOptions)
    }
    const { pieces, addons, left } = await addonsOf(paths, from.shared, to.shared)
    for (const piece of [...state, ...pieces]) await piece.check()
    for (const piece of [...state, ...pieces]) await piece.write()
    const folders = [OPERATOR, ...tenants]
      .flatMap((name) =>
        ['data', 'idx', 'locale', 'css'].map((part) =>
          join(tenantFolder(paths.profile, name), part),
        ),
      )
      .filter(exists)
    const { unreadable } = rekeying
    return { addons, tenants, records: state.length, unreadable, left, folders }
  } finally {
    await from.close()
  }
}

async function piecesOf(from: Store, to: Store, moves: (key: string) => boolean): Promise<Piece[]> {
  const records = (await from.keys('')).filter(moves)
  const blobs = (await from.blobKeys('')).filter(moves)
  return [
    ...records.map((key) => recordPiece(to, key, () => from.get(key))),
    ...blobs.map((key) => ({
      async check(): Promise<void> {
        const [stored, bytes] = [await to.getBlob(key), await from.getBlob(key)]
        if (stored && bytes && Buffer.compare(stored, bytes) !== 0) throw taken(key)
      },
      async write(): Promise<void> {
        const bytes = await from.getBlob(key)
        if (bytes) await to.putBlob(key, bytes)
      },
    })),
  ]
}

function recordPiece(to: Store, key: string, read: () => Promise<object | undefined>): Piece {
  const fit = (stored: object | undefined, record: object | undefined): object | undefined => {
    if (stored && !isDeepStrictEqual(stored, record)) throw taken(key)
    return record
  }
  return {
    check: async () => void fit(await to.get(key), await read()),
    write: () => read().then((record) => to.update(key, (stored) => fit(stored, record))),
  }
}

/** The record that lists the add-ons comes last, so that no host finds one without its files. */
async function addonsOf(
  paths: Paths,
  from: Store,
  to: Store,
): Promise<Pick<ImportedHome, 'addons' | 'left'> & { pieces: Piece[] }> {
  const registry = await openRegistry(from).get()
  const items = new Map<string, Item>()
  const [pieces, left]: [Piece[], string[]] = [[], []]
  const addPack = async (id: string, item: Item, dir: string): Promise<void> => {
    await packVersion(id, item, dir)
    pieces.push({
      check: async () => {},
      write: async () => to.putBlob(packKey(item), await packVersion(id, item, dir)),
    })
  }
  const folders = { root: paths.addons, types: TYPE_FOLDERS }
  for (const { id, dir, item } of locateAll(folders, registry)) {
    if (!item || item.linked) {
      left.push(id)
      continue
    }
    await addPack(id, item, dir)
    const { previous } = item
    // A kept version that is a link, unpinned or damaged is not worth refusing the rest for.
    const isKept =
      previous &&
      (await addPack(id, previous, join(paths.addons, keptPath(id))).then(
        () => true,
        () => false,
      ))
    items.set(id, { ...item, previous: isKept ? previous : undefined })
  }
  const { generations } = registry
  const wanted = { version: 1, items: Object.fromEntries(items), generations, revision: 1 }
  pieces.push(recordPiece(to, WANTED, async () => JSON.parse(JSON.stringify(wanted))))
  return { pieces, addons: [...items.keys()], left }
}

function taken(key: string): AddonError {
  return new AddonError('E_WRITE_FAILED', `The database already holds a different "${key}"`, {
    hint: 'Import into an empty database, before any host uses it. Nothing has been overwritten.',
  })
}
