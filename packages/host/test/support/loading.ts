import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { root } from '../../../../test/support/files.js'
import { Loader } from '../../src/loading/loader.js'

/** Loads a folder until the running test ends. */
export async function load(dir: string, request = {}, options = {}) {
  const code = await new Loader(options).load({
    id: 'sample',
    dir,
    entrypoints: ['index.ts:default'],
    onFault() {},
    ...request,
  })
  onTestFinished(code.dispose)
  return code
}

export const valueIn = async (...args: Parameters<typeof load>) => (await load(...args)).exports[0]

export const failureOf = (...args: Parameters<typeof load>) =>
  load(...args).then(
    () => Promise.reject(new Error('It loaded')),
    (error) => error,
  )

/** Builds the loader for child processes, where it finds the host's dependencies; gives its URL. */
export function builtLoader() {
  const cache = join(root, 'packages/host/node_modules/.cache')
  mkdirSync(cache, { recursive: true })
  const outdir = mkdtempSync(join(cache, 'loader-'))
  beforeAll(() =>
    build({
      entryPoints: [join(root, 'packages/host/src/loading/loader.ts')],
      outdir,
      outExtension: { '.js': '.mjs' },
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      conditions: ['@addons/source'],
      external: ['esbuild'],
    }).then(() => {}),
  )
  afterAll(() => rmSync(outdir, { recursive: true, force: true }))
  return pathToFileURL(join(outdir, 'loader.mjs')).href
}

export async function node(...args: string[]) {
  const child = spawn(process.execPath, args)
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  return { status, stdout, stderr: stderr.replace(/\(node:\d+\)/g, '(node)') }
}
