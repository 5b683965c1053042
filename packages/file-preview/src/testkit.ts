import assert from 'node:assert/strict'
import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { AddonError, type AddonSource } from '@addons/core/internal'
import {
  type ContractCase,
  contractCase,
  createKit,
  type Kit,
  type KitOptions,
} from '@addons/core/internal/testkit'
import { RemoteView } from '@addons/core/internal/view'
import { openPreview, PREVIEW_POINT, type Preview, previewFor } from './choose.js'
import { filePreviewKind } from './kind.js'

export {
  type ContractCase,
  checkContract,
  type Kit,
  type KitOptions,
} from '@addons/core/internal/testkit'

/** A kit that can also preview files. */
export interface FilePreviewKit extends Kit {
  /** Whether the file would be previewed. */
  accepts(file: string | URL): Promise<boolean>
  /** Opens a view as Files would. It has `html`, `props`, `call(action, args)` and `release()`. */
  preview(file: string | URL): Promise<RemoteView>
}

/** A file that a preview shows, for its contract. */
export interface PreviewSample {
  /** Its path. */
  file: string | URL
  /** Something that its view's HTML or props must hold. */
  text: string
}

/** Runs a preview in the real kernel, with no browser. Close the kit afterwards. */
export async function testFilePreview(
  preview: AddonSource,
  options?: KitOptions,
): Promise<FilePreviewKit> {
  const kit = await createKit(filePreviewKind, preview, options)
  return Object.assign(kit, {
    accepts: async (file: string | URL) => (await chosenIn(kit, file)) !== undefined,
    preview: (file: string | URL) => previewIn(kit, file),
  })
}

/** What every preview must do. */
export const filePreviewContract: readonly ContractCase<PreviewSample>[] = [
  contractCase('shows the sample, and leaves it unchanged', async (kit, { file, text }) => {
    const before = await readFile(pathOf(file))
    const view = await previewIn(kit, file)
    assertShows(view, text)
    await view.release()
    assert.ok(before.equals(await readFile(pathOf(file))), 'the file was changed')
  }),

  contractCase('keeps two views apart', async (kit, { file, text }) => {
    const [first, second] = await Promise.all([previewIn(kit, file), previewIn(kit, file)])
    await first.release()
    await second.render()
    assertShows(second, text)
  }),

  contractCase('shows a file whatever its name and folder', async (kit, { file, text }) => {
    const dir = await mkdtemp(join(tmpdir(), 'addons żółć #1 '))
    try {
      const copy = join(dir, basename(pathOf(file)).toUpperCase())
      await copyFile(pathOf(file), copy)
      const view = await previewIn(kit, copy)
      assertShows(view, text)
      await view.release()
    } finally {
      await rm(dir, { recursive: true, force: true })
    }
  }),
]

function assertShows({ html, props }: RemoteView, text: string): void {
  assert.ok(`${html}${JSON.stringify(props) ?? ''}`.includes(text), `the view lacks "${text}"`)
}

function pathOf(file: string | URL): string {
  return typeof file === 'string' ? resolve(file) : fileURLToPath(file)
}

function chosenIn(kit: Kit, file: string | URL): Promise<Preview | undefined> {
  return previewFor(kit.kernel.contributions(PREVIEW_POINT), pathOf(file), (error) => {
    throw error
  })
}

async function previewIn(kit: Kit, file: string | URL): Promise<RemoteView> {
  const preview = await chosenIn(kit, file)
  if (!preview) {
    throw new AddonError('E_TEST_FAILED', `${kit.id} does not accept ${pathOf(file)}`, {
      hint: 'Check its extensions, or its accepts().',
    })
  }
  const view = new RemoteView(kit.kernel, preview.addon, await openPreview(preview, pathOf(file)))
  await view.render()
  return view
}
