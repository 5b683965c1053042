import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { entriesOf, OWNER_ONLY } from './files.js'
import { DIGEST_MARK, escapeName, fileName, shorten, unescapeName } from './names.js'
import { OPERATOR } from './storage.js'

/** The absolute folders of a home. */
export interface Paths {
  /** The home itself. */
  home: string
  /** Holds settings, secrets and conversations. It is the home, unless `path.cfg` names another. */
  profile: string
  /** Holds the installed add-ons. */
  addons: string
  /** Holds only what can be made again. */
  cache: string
  /** Holds each add-on's `dataDir`. */
  data: string
  /** Holds local indexes. */
  idx: string
}

/** How a file is kept. */
interface Keeping {
  mode?: number
  /** It can be made again, so it is written cheaply and its loss is no error. */
  disposable?: boolean
}

/** The file of one record or blob. */
export interface Place extends Keeping {
  file: string
  /** The outermost folder of its area, which stays when it is empty. */
  base?: string
  /** Where a copy of what was last written is kept, for a file whose damage stops the host. */
  lastGood?: string
}

/** A folder that holds the keys that start with `prefix`, a subfolder for each `/`. */
export interface Area extends Keeping {
  prefix: string
  folder: string
}

/** Where one store keeps things. In a list of areas the first match wins; the last takes any key. */
export interface Layout {
  /** Where its leases are. */
  root: string
  named: Map<string, Place>
  records: Area[]
  blobs: Area[]
  /** The file that spells out the name of a tenant whose folder is named by a digest. */
  label?: { file: string; name: string }
}

const LABEL = 'tenant.key'
const LAST_GOOD = '.last-good'

/** The layout of what all tenants and profiles share. */
export function sharedLayout({ home, addons, cache }: Paths): Layout {
  const areas = (kind: string): Area[] => [
    { prefix: 'cache/', folder: join(cache, kind), disposable: true },
    { prefix: '', folder: join(home, '.shared', kind) },
  ]
  return {
    root: join(home, '.shared'),
    named: new Map([
      [
        'registry',
        { file: join(addons, '.registry.json'), lastGood: join(home, LAST_GOOD, 'registry.json') },
      ],
    ]),
    records: areas('records'),
    blobs: areas('blobs'),
  }
}

/** The folder that holds those of the named tenants. */
export function tenantsFolder(profile: string): string {
  return join(profile, 'tenants')
}

/** The folder of all that one tenant owns. */
export function tenantFolder(profile: string, tenant: string): string {
  return tenant === OPERATOR ? profile : join(tenantsFolder(profile), fileName(tenant))
}

/** Where, in a tenant's `data` folder, the host copies the files that a sandboxed add-on returns. */
export function returnedFolder(data: string, id: string): string {
  return join(data, '.returned', id)
}

/** The layout of one tenant's own state. */
export function tenantLayout({ profile }: Paths, tenant: string): Layout {
  const root = tenantFolder(profile, tenant)
  const place = (name: string): Place => ({
    file: join(root, name),
    lastGood: join(root, LAST_GOOD, name),
  })
  return {
    root,
    named: new Map([
      ['config', place('config.json')],
      ['secrets', { ...place('secrets.json'), mode: OWNER_ONLY }],
    ]),
    records: [
      { prefix: 'conversations/', folder: join(root, 'conversations'), mode: OWNER_ONLY },
      { prefix: '', folder: join(root, 'records'), mode: OWNER_ONLY },
    ],
    blobs: [{ prefix: '', folder: join(root, 'blobs'), mode: OWNER_ONLY }],
    label: fileName(tenant).startsWith(DIGEST_MARK)
      ? { file: join(root, LABEL), name: tenant }
      : undefined,
  }
}

/** The tenants that have a folder in the profile. */
export function listTenants({ profile }: Paths): string[] {
  const folder = tenantsFolder(profile)
  return entriesOf(folder)
    .filter((entry) => entry.isDirectory())
    .map(({ name }) =>
      name.startsWith(DIGEST_MARK) ? spelledOut(join(folder, name, LABEL)) : unescapeName(name),
    )
    .filter((name): name is string => name !== undefined && name !== OPERATOR)
}

/** Where the record `key` is. */
export function recordPlace(layout: Layout, key: string): Place {
  return layout.named.get(key) ?? placeIn(layout.records, key, '.json')
}

/** Where the blob `key` is. */
export function blobPlace(layout: Layout, key: string): Place {
  return placeIn(layout.blobs, key, '.bin')
}

/** The file that spells out the key of a record or blob named by a digest; others need none. */
export function keyFileOf(file: string): string | undefined {
  return basename(file).startsWith(DIGEST_MARK) ? file.replace(/(json|bin)$/, 'key') : undefined
}

/** The records directly in an area's folder, as file to key, and its subfolders as areas. */
export function listArea(
  area: Area,
  extension = '.json',
): { records: Map<string, string>; children: Area[] } {
  const records = new Map<string, string>()
  const children: Area[] = []
  for (const entry of entriesOf(area.folder)) {
    const path = join(area.folder, entry.name)
    if (entry.isDirectory()) {
      const part = unescapeName(entry.name)
      if (part !== undefined) children.push({ prefix: `${area.prefix}${part}/`, folder: path })
    } else if (entry.name.endsWith(extension)) {
      const key = keyOf(area, path, extension)
      if (key !== undefined) records.set(path, key)
    }
  }
  return { records, children }
}

/** The keys under `prefix` of all the files in `areas` that end in `extension`. */
export function listKeys(areas: Area[], prefix: string, extension: string): string[] {
  const keys: string[] = []
  const pending = [...areas]
  for (const area of pending) {
    if (!area.prefix.startsWith(prefix) && !prefix.startsWith(area.prefix)) continue
    const found = listArea(area, extension)
    for (const key of found.records.values()) if (key.startsWith(prefix)) keys.push(key)
    for (const child of found.children) pending.push(child)
  }
  return keys
}

function placeIn(areas: Area[], key: string, extension: string): Place {
  const { prefix, folder, mode, disposable } = areas.find((area) =>
    key.startsWith(area.prefix),
  ) as Area
  const path = shorten(key.slice(prefix.length).split('/').map(escapeName).join('/'))
  return { file: join(folder, path + extension), base: folder, mode, disposable }
}

function keyOf(area: Area, file: string, extension: string): string | undefined {
  const keyFile = keyFileOf(file)
  if (keyFile !== undefined) return spelledOut(keyFile)
  const part = unescapeName(basename(file, extension))
  return part === undefined ? undefined : area.prefix + part
}

function spelledOut(keyFile: string): string | undefined {
  try {
    return JSON.parse(readFileSync(keyFile, 'utf8'))
  } catch {
    // It was deleted since the folder was listed.
    return undefined
  }
}
