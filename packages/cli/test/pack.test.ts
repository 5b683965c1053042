import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { manifest, tempDir } from '../../../test/support/files.js'
import { cli } from './support/cli.js'

test("pack from within an add-on writes beside it, and so leaves the folder's digest alone", async () => {
  const outer = tempDir({ 'a/manifest.json': JSON.stringify(manifest()), 'a/index.ts': '' })
  const cwd = join(outer, 'a')
  const { json } = cli()
  const { file, sha256 } = await json(['pack', '.'], { cwd })
  expect([file, existsSync(file)]).toEqual([join(outer, 'sample-1.0.0.zip'), true])
  expect(await json(['hash', '.'], { cwd })).toEqual({ sha256 })
})

test("an add-on of an app's own type is packed once that type is named", async () => {
  const written = JSON.stringify(manifest({ type: 'exporter' }))
  const cwd = tempDir({ 'a/manifest.json': written, 'a/index.ts': '' })
  const { json, run } = cli()
  expect((await run(['pack', 'a'], { cwd })).stderr).toContain('name it with --type')
  expect((await json(['pack', 'a', '--type', 'exporter'], { cwd })).id).toBe('sample')
})
