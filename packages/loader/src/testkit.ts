import assert from 'node:assert/strict'
import { copyFile, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { AddonSource } from '@addons/core/internal'
import {
  type ContractCase,
  contractCase,
  createKit,
  type Kit,
  type KitOptions,
} from '@addons/core/internal/testkit'
import { loaderKind } from './kind.js'
import {
  isUrl,
  LOADER_POINT,
  type LoadedDocument,
  type Loader,
  type LoadOptions,
  load,
  loaderFor,
  loadWith,
} from './load.js'

export {
  type ContractCase,
  checkContract,
  type Kit,
  type KitOptions,
} from '@addons/core/internal/testkit'

/** A kit that can also load. */
export interface LoaderKit extends Kit {
  /** Reads a file or URL as a host would. */
  load(source: string | URL, options?: LoadOptions): Promise<LoadedDocument[]>
}

/** A source that a loader reads, for its contract. */
export interface LoaderSample {
  /** A file or a URL. */
  source: string | URL
  /** Some of the text in it. */
  text: string
}

/** Runs a loader in the real kernel, in memory and under any test runner. Close the kit afterwards. */
export async function testLoader(loader: AddonSource, options?: KitOptions): Promise<LoaderKit> {
  const kit = await createKit(loaderKind, loader, options)
  return Object.assign(kit, {
    load: (source: string | URL, how?: LoadOptions) => loadIn(kit, source, how),
  })
}

/** What every loader must do. */
export const loaderContract: readonly ContractCase<LoaderSample>[] = [
  contractCase('gives the text of the sample', async (kit, { source, text }) => {
    const documents = await loadIn(kit, source)
    const found = documents.some((document) => document.text.includes(text))
    assert.ok(found, `none of its ${documents.length} documents has "${text}"`)
  }),

  contractCase('gives the same each time, also at once', async (kit, { source }) => {
    const first = await loadIn(kit, source)
    const later = await Promise.all([loadIn(kit, source), loadIn(kit, source)])
    assert.deepEqual(later, [first, first])
  }),

  contractCase('reads a file whatever its name and folder', async (kit, { source }) => {
    if (isUrl(String(source))) return
    const path = String(source).startsWith('file:') ? fileURLToPath(source) : String(source)
    const dir = await mkdtemp(join(tmpdir(), 'addons żółć #1 '))
    try {
      const copy = join(dir, basename(path).toUpperCase())
      await copyFile(path, copy)
      const texts = async (file: string): Promise<string[]> =>
        (await loadIn(kit, file)).map(({ text }) => text)
      assert.deepEqual(await texts(copy), await texts(path))
    } finally {
      await rm(dir, { recursive: true, force: true })
    }
  }),
]

function loadIn(kit: Kit, source: string | URL, options?: LoadOptions): Promise<LoadedDocument[]> {
  const loaders: Loader[] = kit.kernel.contributions(LOADER_POINT)
  const byId = loaders.find(({ data }) => data.type.includes('web') && data.urls.length === 0)
  return byId && !loaderFor(loaders, String(source))
    ? loadWith(byId, String(source), options)
    : load(loaders, String(source), options)
}
