import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { registrationOf } from '@addons/core/internal/kernel'
import { checkFiles, parseManifest } from '@addons/core/internal/manifest'
import { expect, onTestFinished, test } from 'vitest'
import { manifest, tempDir } from '../../../test/support/files.js'
import { createHost } from '../../host/src/index.js'

const optionsOf = (fields) => registrationOf(parseManifest(manifest(fields))).options

test('a key in secrets is never stored in the clear, wherever it is declared', async () => {
  const home = tempDir()
  const host = await createHost({ home })
  onTestFinished(() => host.close())
  const secrets = ['listed', 'defaulted', 'coded', 'alone']
  const fields = {
    entrypoint: 'index.ts:default',
    secrets,
    config: { defaulted: '' },
    settings: [{ key: 'listed', type: 'string', secret: false }],
  }
  const source = tempDir({
    'manifest.json': JSON.stringify(manifest(fields)),
    'index.ts': `import { BasePlugin } from '@addons/plugin'
      export default class extends BasePlugin { coded = this.addOption('coded', 'text') }`,
  })
  await host.install(source, { enable: true })
  for (const name of secrets) await host.settings.set('sample', name, `hush-${name}`)
  expect(await host.settings.get('sample', 'coded')).toBe('hush-coded')
  const stored = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
  expect(JSON.stringify([stored, await host.settings.list('sample')])).not.toContain('hush-')
})

test('config gives defaults, and declares the options that settings does not', () => {
  const settings = [
    { key: 'base', type: 'string' },
    { key: 'limit', type: 'integer', default: 5 },
  ]
  const config = { base: 'b', limit: 9, on: true, rate: 1, ids: ['a'], constructor: { a: 1 } }
  expect(optionsOf({ settings, config })).toEqual([
    { name: 'base', type: 'text', value: 'b' },
    { name: 'limit', type: 'int', value: 5 },
    { name: 'on', type: 'bool', value: true },
    { name: 'rate', type: 'float', value: 1 },
    { name: 'ids', type: 'bool_list', value: ['a'] },
    { name: 'constructor', type: 'dict', value: { a: 1 } },
  ])
})

test.each([
  [{ secrets: 'api_key' }, 'secrets'],
  [{ config: ['a'] }, 'config'],
  [{ config: { n: 'x' }, settings: [{ key: 'n', type: 'number' }] }, 'wrong default'],
  [{ icon: 'icon.html' }, 'svg, png'],
])('%j is refused', (fields, cause) => {
  expect(() => optionsOf(fields)).toThrow(cause)
})

test("an icon must be among the add-on's files", () => {
  const files = ['index.ts', '_assets/icon.svg', 'art/logo.PNG']
  const check = (icon) => () =>
    checkFiles(parseManifest(manifest({ entrypoint: 'index.ts:A', icon })), files)
  for (const icon of ['icon.svg', '_assets/icon.svg', './art/logo.PNG', 'Puzzle'])
    expect(check(icon)).not.toThrow()
  expect(check('Icon.svg')).toThrow('is saved as "_assets/icon.svg"')
  expect(check('../icon.svg')).toThrow('does not exist')
})
