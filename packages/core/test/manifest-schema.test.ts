import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { manifestJsonSchema, parseManifest } from '@addons/core/internal/manifest'
import { Ajv } from 'ajv'
import { describe, expect, it } from 'vitest'
import { manifest } from '../../../test/support/files.js'

function validate(fields: Record<string, unknown>) {
  const file = createRequire(import.meta.url).resolve('@addons/core/manifest.schema.json')
  return new Ajv({ strictTypes: false }).validate(
    JSON.parse(readFileSync(file, 'utf8')),
    manifest(fields),
  )
}

describe('the published JSON Schema', () => {
  it('is what the zod schema generates (vitest run -u writes it)', async () => {
    await expect(`${JSON.stringify(manifestJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
      '../manifest.schema.json',
    )
  })

  it.each([
    {},
    { type: 'theme', entrypoint: undefined },
    { name: { en_US: 'Sample', zh_Hans: '示例' }, unknown: 1, external_dependencies: null },
    { entrypoint: ['a.ts:A', 'lib/b.cjs:default'], contact: { email: 'a@example.com' } },
    { external_dependencies: ['yaml@^2', { name: 'sharp', optional: true }] },
    { settings: [{ key: 'token', type: 'secret' }], permissions: { net: ['example.com'] } },
  ])('accepts %j, as the parser does', (fields) => {
    expect(validate(fields)).toBe(true)
    expect(parseManifest(manifest(fields)).id).toBe('sample')
  })

  it.each([
    { manifest_version: 2 },
    { id: 'Sample' },
    { author: ' ' },
    { version: undefined },
    { contact: {} },
    { entrypoint: undefined, type: 'loader' },
    { entrypoint: 'plugin.py:Plugin' },
    { sha256: 'abc' },
    { name: { pl: 'Próbka' } },
    { settings: [{ type: 'text' }] },
    { permissions: { network: [] } },
    { activation: 'eager' },
  ])('refuses %j, as the parser does', (fields) => {
    expect(validate(fields)).toBe(false)
    expect(() => parseManifest(manifest(fields))).toThrow(Object.keys(fields)[0])
  })
})
