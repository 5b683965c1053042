import { AddonError, type AddonSource, API_LEVEL, type BaseAddon } from '@addons/core/internal'
import { holdsInstance, typeOf } from '@addons/core/internal/kernel'
import {
  checkCompatible,
  folderPath,
  type ManifestInput,
  parseManifest,
  readManifest,
} from '@addons/core/internal/manifest'
import { type AppEntry, appEntry } from './entry.js'
import type { LibraryOptions } from './library.js'

/** How to add an add-on that is part of the app. */
export interface AddOptions {
  /** Its manifest, or as much of one as it has. An object that sets its own `id` needs none. */
  manifest?: Partial<ManifestInput> | Record<string, unknown>
  /** Its folder, for its `locale/` and, unless `manifest` is given, its manifest. */
  dir?: string | URL
}

/** Describes a class, factory or object that the app hands over. */
export async function addedEntry(
  source: AddonSource,
  options: AddOptions,
  host: LibraryOptions,
  index: number,
): Promise<AppEntry> {
  const dir = options.dir && folderPath(options.dir)
  const types = host.kinds?.map((kind) => kind.type)
  const manifest =
    dir && !options.manifest
      ? await readManifest(dir, { types })
      : parseManifest(completed(source, options.manifest ?? {}), { types })
  checkCompatible(manifest, host.app)
  const entry = appEntry('added', index, { manifest, enabled: true, load: () => source })
  return { ...entry, dir, instance: holdsInstance(source) }
}

function completed(source: AddonSource, given: Record<string, unknown>): Record<string, unknown> {
  const first: unknown = [source].flat()[0]
  const object = given.id === undefined ? objectOf(first) : undefined
  const id = given.id ?? object?.id
  if (!id) {
    throw new AddonError('E_MANIFEST_INVALID', 'The add-on has no id', {
      hint: "Pass { manifest }, or set the object's id.",
    })
  }
  return {
    manifest_version: 1,
    id,
    type: typeOf(first) ?? 'plugin',
    name: object?.name || id,
    description: object?.description || id,
    version: '0.0.0',
    min_app_version: API_LEVEL,
    author: 'The app',
    contact: 'The app',
    ...given,
    // Its code is here already, so a file that the manifest names is of no concern.
    entrypoint: 'index.js:default',
  }
}

/** Constructing only declares, so a class can be asked for its id. */
function objectOf(source: unknown): BaseAddon | undefined {
  if (!typeOf(source)) return undefined
  return typeof source === 'function' ? Reflect.construct(source, []) : (source as BaseAddon)
}
