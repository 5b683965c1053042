import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { addonDir, manifest, tempDir } from '../../../test/support/files.js'
import { cli } from './support/cli.js'

test("pack from within an add-on writes beside it, and so leaves the folder's digest alone", async () => {
  const outer = tempDir({ 'a/manifest.json': JSON.stringify(manifest()), 'a/index.ts': '' })
  const cwd = join(outer, 'a')
  const { json } = cli()
  const { file, sha256 } = await json(['pack', '.'], { cwd })
  expect([file, existsSync(file)]).toEqual([join(outer, 'sample-1.0.0.zip'), true])
  expect(await json(['hash', '.'], { cwd })).toEqual({ sha256 })
})

test('--check writes nothing, and refuses what users could not install or update to', async () => {
  const { json, run } = cli()
  const files = { 'index.ts': 'export * from "./own.js"', 'own.ts': 'export class Own {}' }
  const good = { entrypoint: 'index.ts:Own' }
  const cwd = tempDir()
  await json(['pack', addonDir(good, files), '--check'], { cwd })
  expect(readdirSync(cwd)).toEqual([])

  const faults = {
    E_ENTRYPOINT_INVALID: addonDir({ entrypoint: ['index.ts:Own', 'index.ts:Renamed'] }, files),
    E_PIN_MISMATCH: addonDir({ ...good, sha256: '0'.repeat(64) }, files),
    E_MANIFEST_INVALID: addonDir(good, { ...files, 'package.json': '{ "version": "2.0.0" }' }),
  }
  for (const [code, dir] of Object.entries(faults))
    expect((await run(['pack', dir, '--check'], { cwd })).stderr).toContain(code)
})

test("an add-on of an app's own type is packed once that type is named", async () => {
  const written = JSON.stringify(manifest({ type: 'exporter' }))
  const cwd = tempDir({ 'a/manifest.json': written, 'a/index.ts': '' })
  const { json, run } = cli()
  expect((await run(['pack', 'a'], { cwd })).stderr).toContain('name it with --type')
  expect((await json(['pack', 'a', '--type', 'exporter'], { cwd })).id).toBe('sample')
})
