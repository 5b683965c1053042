import assert from 'node:assert/strict'
import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import type { Point } from '@addons/core'
import { type ContractCase, contractCase, type Kit } from '@addons/core/internal/testkit'
import type { AudioProvider } from './choose.js'
import { extensionOf, formatsOfFile } from './formats.js'
import { AUDIO_INPUT_POINT, AUDIO_OUTPUT_POINT, type AudioProviderData } from './points.js'

/** A recording that the provider understands, and what is said in it. */
export interface AudioSample {
  /** The recording's file. */
  path: string
  /** Letter case and punctuation are not compared. */
  text: string
}

/** What every speech-to-text provider must do. */
export const audioInputContract: ContractCase<AudioSample>[] = [
  contractCase('transcribes the sample', (kit, { path, text }) => assertHears(kit, path, text)),
  contractCase('reads any path, and leaves the file as it was', (kit, sample) =>
    inTemporaryFolder(async (dir) => {
      const path = join(dir, `-a 'name' & żółć${extname(sample.path)}`)
      await copyFile(sample.path, path)
      await assertHears(kit, path, sample.text)
      assert((await readFile(path)).equals(await readFile(sample.path)), 'The file was changed')
    }),
  ),
  contractCase('serves calls that overlap', async (kit, { path, text }) => {
    await Promise.all([assertHears(kit, path, text), assertHears(kit, path, text)])
  }),
  contractCase('fails on a file that is not there', (kit, sample) =>
    inTemporaryFolder((dir) =>
      assert.rejects(heard(kit, join(dir, `missing${extname(sample.path)}`))),
    ),
  ),
]

/** What every text-to-speech provider must do. One that plays speech itself passes with no file. */
export const audioOutputContract: ContractCase[] = [
  contractCase('writes each of its formats, in a file that is named for it', async (kit) => {
    const { formats = [] } = providerOf(kit, AUDIO_OUTPUT_POINT).data
    for (const format of [undefined, ...formats]) {
      const path = await spoken(kit, 'Good morning', format)
      if (!path && !format) continue
      assert(path, `It gave no .${format} file`)
      const named = extensionOf(path)
      if (format) assert.equal(named, format)
      assert((await formatsOfFile(path)).includes(named), `The .${named} file is of another format`)
    }
  }),
  contractCase('gives each call a file of its own', async (kit) => {
    const made = await Promise.all(['One', 'One', 'Two'].map((text) => spoken(kit, text)))
    const paths = made.filter(Boolean)
    assert.equal(new Set(paths).size, paths.length, 'Two calls got the same file')
  }),
  contractCase('takes any text as text', async (kit) => {
    for (const text of ['--version', `It's "5" & <more>\nZażółć 🙂`]) await spoken(kit, text)
  }),
]

function providerOf(kit: Kit, point: Point<AudioProviderData>): AudioProvider {
  const providers = kit.kernel.contributions(point)
  const provider = providers.find(({ addon }) => addon === kit.id)
  assert(provider, `${kit.id} is not an ${point.name} provider`)
  return provider
}

async function heard(kit: Kit, path: string): Promise<string> {
  return (await providerOf(kit, AUDIO_INPUT_POINT).invoke<{ text: string }>({ path })).text
}

async function spoken(kit: Kit, text: string, format?: string): Promise<string | undefined> {
  const provider = providerOf(kit, AUDIO_OUTPUT_POINT)
  return (await provider.invoke<{ path?: string }>({ text, format })).path
}

async function assertHears(kit: Kit, path: string, expected: string): Promise<void> {
  const words = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  assert.deepEqual(words(await heard(kit, path)), words(expected))
}

async function inTemporaryFolder(work: (dir: string) => Promise<void>): Promise<void> {
  const dir = await mkdtemp(join(tmpdir(), 'addons-audio-'))
  await work(dir).finally(() => rm(dir, { recursive: true, force: true }))
}
