import { join } from 'node:path'
import { createHost } from '@addons/host'
import { LOADER_POINT, load } from '@addons/loader/load'
import { checkContract, loaderContract, testLoader } from '@addons/loader/testkit'
import { standard } from '@addons/standard'
import { onTestFinished } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'

/** A host with the standard add-ons, and ways to load through it. */
export async function loading() {
  const logs = []
  const host = await createHost({ builtins: standard, env: {}, log: (record) => logs.push(record) })
  onTestFinished(() => host.close())
  const dir = tempDir()
  const loaders = () => host.contributions(LOADER_POINT)
  const read = (source) => load(loaders(), source)
  const texts = async (name, content) =>
    (await read(join(writeFiles(dir, { [name]: content }), name))).map(({ text }) => text)
  return { host, logs, loaders, read, texts }
}

/** Runs the loader contract on one of the standard add-ons. */
export async function checkStandard(id, source, text) {
  const code = await standard.find(({ manifest }) => manifest.id === id).load()
  await checkContract(loaderContract, () => testLoader(code, { id }), { source, text })
}
