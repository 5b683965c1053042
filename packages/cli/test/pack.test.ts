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

test('--check names the files in which an npm release would differ from the pin', async () => {
  const { json, run } = cli()
  async function check(fields: object, files = {}) {
    const own = JSON.stringify({ name: 'sample', version: '1.0.0', ...fields })
    const dir = addonDir({}, { 'index.ts': '', 'data/a.txt': '', 'package.json': own, ...files })
    await json(['hash', dir, '--write'])
    return run(['pack', dir, '--check'])
  }
  const ignoring = { '.addonignore': 'notes.md', 'notes.md': '' }
  const files = ['manifest.json', 'index.ts', 'notes.md']
  expect((await check({ files }, ignoring)).stderr).toMatch(
    /E_PIN_MISMATCH.*leave out data\/a\.txt, and add notes\.md/,
  )
  expect(await check({ files, private: true })).toMatchObject({ status: 0 })
  expect(await check({}, ignoring)).toMatchObject({ status: 0 })
})

test("an add-on of an app's own type is packed once that type is named", async () => {
  const written = JSON.stringify(manifest({ type: 'exporter' }))
  const cwd = tempDir({ 'a/manifest.json': written, 'a/index.ts': '' })
  const { json, run } = cli()
  expect((await run(['pack', 'a'], { cwd })).stderr).toContain('name it with --type')
  expect((await json(['pack', 'a', '--type', 'exporter'], { cwd })).id).toBe('sample')
})
