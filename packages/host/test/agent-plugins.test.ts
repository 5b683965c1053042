import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { digest, writePin } from '@addons/core/internal/integrity'
import { readManifest } from '@addons/core/manifest'
import { pack } from '@addons/host/pack'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { entriesOf, hasArchivers, zipOf } from '../../../test/support/archives.js'
import { manifest, tempDir, writeFiles } from '../../../test/support/files.js'
import { gitRepository, hasGit } from '../../../test/support/git-server.js'
import { npmRegistry } from '../../../test/support/npm-registry.js'
import { openHost, stateOf } from './hosts.js'

const $schema = 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json'
const SKILL = 'skills/tea/SKILL.md'
const filesOf = (fields = {}, skill = 'Steep.') => ({
  'plugin.json': JSON.stringify({ $schema, name: 'tea', version: '1.0.0', ...fields }, null, 3),
  [SKILL]: skill,
})
const installed = (home, file) => readFileSync(join(home, 'addons/plugins/tea', file), 'utf8')

describe('a plugin without code', () => {
  const dirWith = (files, fields = {}) =>
    tempDir({
      'manifest.json': JSON.stringify(manifest({ entrypoint: undefined, ...fields })),
      ...files,
    })

  it.each(['mcp.json', SKILL, 'workflows/a.yaml'])('installs with only %s', async (file) => {
    const host = await openHost({ home: tempDir() })
    const dir = dirWith({ [file]: '{}' }, { settings: [{ name: 'cups', type: 'int' }] })
    await expect(host.install(dir, { enable: true, consent: () => false })).rejects.toThrow()
    expect(await host.install(dir, { enable: true })).toMatchObject({ enabled: true, error: null })
    await host.settings.set('sample', 'cups', '2')
    expect(await host.settings.get('sample', 'cups')).toBe(2)
  })

  it('is refused with nothing else to offer', async () => {
    const host = await openHost({ home: tempDir() })
    await expect(host.install(dirWith({}))).rejects.toThrow('entrypoint: is missing; only a plugin')
    await expect(host.install(dirWith({}, { entry_point: 'a.ts:A' }))).rejects.toThrow('a slip')
  })
})

describe('an Agent Plugins package', () => {
  const registry = npmRegistry()

  it('installs unchanged and pinned, with unknown fields reported and ignored', async () => {
    const home = tempDir()
    const host = await openHost({ home })
    const files = filesOf({ entrypoint: 'a.js:default', extensions: 3 })
    const dir = tempDir({ ...files, 'package.json': '{"dependencies":{"left-pad":"1"}}' })
    const pin = await digest(dir)
    expect(await host.install(dir, { enable: true })).toMatchObject({ id: 'tea', pin, error: null })
    expect(installed(home, 'plugin.json')).toBe(files['plugin.json'])
    expect(readdirSync(join(home, 'addons/plugins/tea'))).not.toContain('manifest.json')
    expect(readFileSync(join(home, 'addons.lock'), 'utf8')).toContain(pin)
    expect(host.logs[0].message).toContain('"entrypoint", "extensions"')
    expect(await host.doctor()).toMatchObject(
      ['manifest', 'manifest', 'features'].map((check) => ({ severity: 'warning', check })),
    )
    await expect(writePin(dir, pin)).rejects.toMatchObject({ code: 'E_USAGE' })

    writeFiles(join(home, 'addons/plugins/tea'), { [SKILL]: 'Boil for an hour.' })
    const later = await openHost({ home })
    expect(stateOf(later, 'tea').error.code).toBe('E_PIN_MISMATCH')
    await later.sync()
    expect(installed(home, SKILL)).toBe('Steep.')
  })

  it.skipIf(!hasGit || !hasArchivers)(
    'has one pin as a folder, a ZIP and a repository',
    async () => {
      const files = { ...filesOf({ version: undefined }), '.claude-plugin/plugin.json': '{}' }
      const dir = tempDir(files)
      const wrapped = zipOf(entriesOf(files, 'tea-main/'))
      const packed = await pack(dir, { output: join(tempDir(), 'packed.zip') })
      for (const source of [wrapped, packed.file, `git+${gitRepository(files).url}`]) {
        const host = await openHost({ home: tempDir() })
        expect((await host.install(source)).pin).toBe(await digest(dir))
      }
    },
  )

  it('installs from npm', async () => {
    await registry.publish({ name: 'tea-plugin' }, filesOf())
    const host = await openHost({ home: tempDir(), ...registry.network })
    expect(await host.install('npm:tea-plugin')).toMatchObject({ id: 'tea', version: '1.0.0' })
  })

  it.each([
    ['1.0.0', '1.1.0'],
    [undefined, undefined],
    ['spring edition', 'autumn edition'],
  ])('is updated from %s to %s, and rolled back', async (first, second) => {
    const home = tempDir()
    const host = await openHost({ home })
    const dir = tempDir(filesOf({ version: first }))
    await host.install(dir, { enable: true })
    expect(await host.update('tea')).toMatchObject([{ status: 'current' }])
    writeFiles(dir, filesOf({ version: second }, 'Stir.'))
    expect(await host.update('tea')).toMatchObject([{ status: 'updated' }])
    expect(installed(home, SKILL)).toBe('Stir.')
    await host.rollback('tea')
    expect(installed(home, SKILL)).toBe('Steep.')
  })

  it("is known beside another tool's manifest.json, but gives way to ours", async () => {
    const read = (other) =>
      readManifest(tempDir({ ...filesOf(), 'manifest.json': JSON.stringify(other) }))
    expect((await read({ manifest_version: '0.3' })).id).toBe('tea')
    expect((await read(manifest())).id).toBe('sample')
  })

  it.each([
    { $schema: undefined },
    { $schema: $schema.replace('1.0.0', '2.0.0') },
    ...['a_b', 'a--b', 'a..b', '-a', 'Tea', 'a'.repeat(65)].map((name) => ({ name })),
    { version: 1 },
    { author: 'Ada' },
    { author: { phone: '1' } },
    { keywords: [1] },
  ])('is refused with %j', async (fields) => {
    await expect(readManifest(tempDir(filesOf(fields)))).rejects.toThrow(
      `plugin.json is not valid: ${Object.keys(fields)[0]}`,
    )
  })

  it('gives a usable id or a coded error, whatever a field holds', async () => {
    const dir = tempDir()
    const field = fc.constantFrom('name', 'version', 'author', 'extensions', '__proto__')
    const value = fc.oneof(fc.jsonValue(), fc.constantFrom('app', 'con'))
    await fc.assert(
      fc.asyncProperty(field, value, async (key, given) => {
        await readManifest(writeFiles(dir, filesOf({ [key]: given }))).then(
          ({ id }) => expect(id).toMatch(/^(?!app$|con$)[a-z0-9]/),
          ({ code }) => expect(code).toBe('E_MANIFEST_INVALID'),
        )
      }),
      { seed: 1 },
    )
  })
})
