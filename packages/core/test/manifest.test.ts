import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { selectFiles } from '@addons/core/integrity'
import { API_LEVEL, isAddonError, isAddonId, TYPE_FOLDERS } from '@addons/core/internal'
import {
  checkCompatible,
  checkFiles,
  compareVersions,
  parseManifest,
  readManifest,
  staticFiles,
  unknownKeys,
} from '@addons/core/internal/manifest'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { addonDir, hasShared, manifest, shared, tempDir } from '../../../test/support/files.js'

const parse = (fields: Record<string, unknown> = {}) => parseManifest(manifest(fields))
const read = (content: string | Uint8Array) => readManifest(tempDir({ 'manifest.json': content }))
const failure = (code: string, text: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) })
const invalid = (text: string) => failure('E_MANIFEST_INVALID', text)

describe('a valid manifest', () => {
  it('is normalised', () => {
    expect(
      parse({
        type: ' Data-Loader ',
        name: ' Sample ',
        version: '2.0.0rc1',
        min_app_version: '2.8',
        entrypoint: 'lib\\main.mjs:Loader',
        sha256: ` ${'AB'.repeat(32)} `,
        external_dependencies: ['yaml@^2', '@a/b', { name: 'sharp', version: '', optional: true }],
      }),
    ).toStrictEqual(
      manifest({
        type: 'loader',
        version: '2.0.0-rc.1',
        min_app_version: '2.8.0',
        entrypoint: ['lib/main.mjs:Loader'],
        sha256: 'ab'.repeat(32),
        external_dependencies: [
          { name: 'yaml', version: '^2', optional: false },
          { name: '@a/b', version: '*', optional: false },
          { name: 'sharp', version: '*', optional: true },
        ],
      }),
    )
  })

  it.each(Object.keys(TYPE_FOLDERS))('of type %s reads the same a second time', (type) => {
    const first = parse({ type, version: '1.0.post2', external_dependencies: ['yaml'] })
    expect(first.type).toBe(type)
    expect(parseManifest(JSON.parse(JSON.stringify(first)))).toStrictEqual(first)
  })

  it.each([
    ['providers', 'llm'],
    ['web search', 'web'],
    ['audio_in', 'audio_input'],
    ['Translations', 'locale'],
  ])('may call its type %s', (type, canonical) => {
    expect(parse({ type }).type).toBe(canonical)
  })

  it("may be of the app's own type, which needs an entrypoint too", () => {
    const types = ['guard-rail']
    expect(parseManifest(manifest({ type: 'guard-rail' }), { types }).type).toBe('guard-rail')
    expect(() =>
      parseManifest(manifest({ type: 'guard-rail', entrypoint: undefined }), { types }),
    ).toThrow(invalid('entrypoint: is missing'))
  })

  it('never gives a theme an entrypoint', () => {
    expect(parse({ type: 'theme', entrypoint: 'index.js:default' }).entrypoint).toEqual([])
  })

  it('tells no dependencies from dependencies not stated', () => {
    expect(parse({ external_dependencies: null }).external_dependencies).toEqual([])
    expect(parse()).not.toHaveProperty('external_dependencies')
  })

  it('keeps its optional keys', () => {
    const fields = {
      $schema: './manifest.schema.json',
      description: { en_US: 'Hello', ja_Jp: '' },
      settings: [{ name: 'mode', type: 'select', options: [{ value: 'a' }] }],
      views: [{ id: 'board', label: 'Board', path: 'board.html', slot: 'chat' }],
      emits: ['sample.updated'],
      subscribes: ['other.#'],
      permissions: { net: ['example.com:443'] },
      activation: 'startup',
      icon: 'icon.svg',
      repository: 'https://example.com/sample',
      engines: { studio: '^2' },
    }
    expect(parse(fields)).toMatchObject(fields)
    expect(unknownKeys(parse(fields))).toEqual([])
  })

  it('keeps unknown keys, whatever their names, and suggests known ones', () => {
    const parsed = parse(JSON.parse('{"permisions":{},"__proto__":{"icon":1},"constructor":2}'))
    expect(parsed.icon).toBeUndefined()
    expect(unknownKeys(parsed)).toEqual([
      { key: 'permisions', suggestion: 'permissions' },
      { key: '__proto__' },
      { key: 'constructor' },
    ])
  })
})

describe('a faulty manifest', () => {
  it.each([
    [{ manifest_version: '1' }, 'manifest_version: must be 1'],
    [{ manifest_version: true }, 'manifest_version: must be 1'],
    [{ id: 'Sample' }, 'id: "Sample" must be lowercase'],
    [{ id: 'app' }, 'id: "app" is reserved'],
    [{ id: 'nul.tools' }, 'folder on Windows'],
    [{ type: 'llms' }, 'type: "llms" is not an add-on type. Did you mean "llm"?'],
    [{ type: 'constructor' }, 'is not an add-on type'],
    [{ name: '  ' }, 'name: must not be blank'],
    [{ name: 3 }, 'name: must be text, or an object of translations'],
    [{ name: { pl: 'Próbka' } }, 'name.en_US: is missing'],
    [{ author: undefined, auther: 'Ada' }, 'author: is missing; is "auther" a slip for it?'],
    [{ version: 1 }, 'version: must be text, like "1.0.0"'],
    [{ version: 'latest' }, 'version: "latest" must be a version'],
    [{ version: '2!1.0' }, 'must be a version'],
    [{ contact: [] }, 'contact: must not be empty'],
    [{ contact: {} }, 'contact: must not be empty'],
    [{ sha256: '' }, 'sha256: must be 64 hexadecimal digits'],
    [{ sha256: null }, 'sha256: must be text'],
    [{ entrypoint: [] }, 'entrypoint: must not be empty'],
    [{ entrypoint: 'index.ts' }, 'must be a file and one of its exports'],
    [{ entrypoint: 'index.ts:A:B' }, 'must be a file and one of its exports'],
    [{ entrypoint: 'index.ts:my-class' }, 'must end in the name of an export'],
    [{ entrypoint: 'index.tsx:A' }, 'must name a .ts, .mts, .js, .mjs or .cjs file'],
    [{ entrypoint: '/index.ts:A' }, 'must be relative'],
    [{ entrypoint: 'C:\\index.ts:A' }, 'must be relative'],
    [{ entrypoint: './index.ts:A' }, 'must be a plain path'],
    [{ entrypoint: ['a.ts:A', 'a\\..\\..\\b.ts:B'] }, 'entrypoint[1]: '],
    [{ entrypoint: ['a/b.ts:A', 'a\\b.ts:A'] }, 'entrypoint: lists "a/b.ts:A" twice'],
    [{ external_dependencies: ['httpx>=0.27,<1.0'] }, 'is a Python requirement'],
    [{ external_dependencies: ['https://example.com/a.tgz'] }, 'not a URL or a path'],
    [{ external_dependencies: ['a@file:../a'] }, 'not a URL or a path'],
    [{ external_dependencies: ['--global'] }, 'must name an npm package'],
    [{ external_dependencies: [{ version: '1' }] }, 'external_dependencies[0].name: is missing'],
    [{ external_dependencies: [{ name: 'a', version: '>=1,<2' }] }, 'an npm version range'],
    [{ external_dependencies: [{ name: 'a', optinal: true }] }, 'Did you mean "optional"?'],
    [{ external_dependencies: ['a@1', { name: 'a' }] }, 'lists "a" twice'],
    [{ engines: { studio: 'new' } }, 'engines.studio: "new" must be a version range'],
    [{ settings: [{ name: 'a' }] }, 'settings[0].type: is missing'],
    [{ settings: [{ type: 'text' }] }, 'settings[0]: needs a "name"'],
    [{ settings: [null] }, 'settings[0]: must be an object'],
    [{ views: [{ id: 'a' }, { id: 'a' }] }, 'views: lists "a" twice'],
    [{ emits: 'a' }, 'emits: must be a list'],
    [{ permissions: { network: [] } }, 'permissions: has no key "network"'],
    [{ activation: 'eager' }, 'activation: must be "startup" or "on-demand"'],
  ])('%j is refused: %s', (fields, message) => {
    expect(() => parse(fields)).toThrow(invalid(message))
  })

  it('has every fault listed in one error', () => {
    const fields = {
      type: 'llm',
      version: 'x',
      contact: undefined,
      entrypoint: undefined,
      emits: [1],
    }
    expect(() => parse(fields)).toThrow(
      invalid(`manifest.json has 4 faults:
  version: "x" must be a version like "1.2.0"
  contact: is missing
  emits[0]: must be text
  entrypoint: is missing`),
    )
    expect(() => parseManifest({})).toThrow(/9 faults:(\n {2}\w+: is missing){9}$/)
  })

  it('gives a coded error or a stable manifest, whatever a field holds', () => {
    const keys = [...Object.keys(manifest()), 'external_dependencies', 'settings', 'views']
    const values = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.array(fc.string()))
    fc.assert(
      fc.property(fc.constantFrom(...keys), values, (key, value) => {
        let parsed: unknown
        try {
          parsed = parse({ [key]: value })
        } catch (error) {
          return isAddonError(error, 'E_MANIFEST_INVALID') && error.message.includes(key)
        }
        expect(parseManifest(parsed)).toEqual(parsed)
      }),
      { seed: 1, numRuns: 1000 },
    )
  })

  it('has an id that is no safe folder name', () => {
    const unsafe = ['', '..', 'a/b', 'a.', 'con', 'com1.x', 'app', 'a\n', 'a'.repeat(129)]
    expect(unsafe.filter(isAddonId)).toEqual([])
    expect(['console', 'apps', '7z', 'a.b-c_d'].every(isAddonId)).toBe(true)
  })
})

describe('a manifest file', () => {
  const text = JSON.stringify(manifest({ author: 'Zoë' }), null, 2)

  it('F11: may have a BOM and CRLF', async () => {
    expect(await read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(await read(text))
  })

  it.each([
    ['1.0 as its format', text.replace(': 1,', ': 1.0,'), 'manifest_version: must be 1'],
    ['a trailing comma', text.replace('\n}', ',\n}'), 'a trailing comma before line 12'],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), 'not saved as UTF-8'],
    ['a list', '[]', 'must hold a JSON object'],
    ['over 1 MiB', text.padEnd(1024 * 1024 + 1), 'limit of 1 MiB'],
    ['deep nesting', `{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, 'more than 64 levels'],
    [
      'its fields, not replaced nesting',
      `{"a":${'['.repeat(1e5)}${']'.repeat(1e5)},"a":1}`,
      'id: is missing',
    ],
  ])('is refused for %s', async (_name, content, message) => {
    await expect(read(content)).rejects.toEqual(invalid(message))
  })

  it('may be nested 64 levels and no more', () => {
    const nested = (levels: number) => JSON.parse('['.repeat(levels) + ']'.repeat(levels))
    expect(parse({ extra: nested(63) }).extra).toEqual(nested(63))
    expect(() => parse({ extra: nested(64) })).toThrow(invalid('64 levels'))
  })

  it('is reported when it is missing or misnamed', async () => {
    const missing = (message: string) => failure('E_MANIFEST_MISSING', message)
    await expect(readManifest(tempDir())).rejects.toEqual(missing('has no manifest.json'))
    await expect(readManifest(join(tempDir(), 'a'))).rejects.toEqual(missing('is not a folder'))
    await expect(readManifest(tempDir({ 'Manifest.json': text }))).rejects.toEqual(
      missing('only Manifest.json'),
    )
  })
})

describe('versions', () => {
  it('keep the order that PEP 440 gives them', () => {
    const rising =
      '0.9 1.0.dev2 1.0a1 1.0a10 1.0b1 1.0rc1 1 1.0.post2 1.0.post10 1.0.0.1 1.0.1 2024.01'.split(
        ' ',
      )
    rising.forEach((older, index) => {
      for (const newer of rising.slice(index + 1)) {
        expect(compareVersions(older, newer), `${older} < ${newer}`).toBeLessThan(0)
      }
    })
  })

  it('are equal however they are spelt, and whatever their build', () => {
    expect(compareVersions('v1.0', '1.0.0.0')).toBe(0)
    expect(compareVersions('1.0.0-rc.1', '1.0C1')).toBe(0)
    expect(compareVersions('1.0.0+a', '1.0.0+b')).toBe(0)
    expect(() => compareVersions('x', '1')).toThrow(failure('E_VERSION_INVALID', '"x"'))
  })

  it('of the API and of the app are checked', () => {
    const pinned = parse({ min_app_version: API_LEVEL, engines: { studio: '^2' } })
    checkCompatible(pinned)
    checkCompatible(pinned, { name: 'studio', version: '2.1.0-beta.1' })
    checkCompatible(pinned, { name: 'constructor', version: '1.0.0' })
    expect(() => checkCompatible(pinned, { name: 'studio', version: '3.0' })).toThrow(
      failure('E_INCOMPATIBLE', 'needs studio ^2, and this is studio 3.0'),
    )
    expect(() => checkCompatible(parse({ min_app_version: '99' }))).toThrow(
      failure('E_INCOMPATIBLE', 'needs add-on API level 99.0.0'),
    )
  })
})

describe("an add-on's files", () => {
  async function check(fields: Record<string, unknown>, files: Record<string, string>) {
    const dir = addonDir(fields, files)
    checkFiles(await readManifest(dir), await selectFiles(dir))
  }

  it('must hold the entrypoint, spelt exactly', async () => {
    await check({}, { 'index.ts': '' })
    await expect(check({}, {})).rejects.toEqual(invalid('"index.ts" does not exist'))
    await expect(check({}, { 'Index.ts': '' })).rejects.toEqual(invalid('saved as "Index.ts"'))
  })

  it('cannot have an entrypoint that the digest leaves out', async () => {
    await expect(check({ entrypoint: '.git/a.js:A' }, { '.git/a.js': '' })).rejects.toEqual(
      invalid('".git" is never part of an add-on'),
    )
    await expect(
      check({ entrypoint: 'dist/a.js:A' }, { 'dist/a.js': '', '.gitignore': 'dist' }),
    ).rejects.toEqual(invalid('left out by .addonignore'))
  })

  it('must make a theme or a locale pack, in its own folder if it has one', async () => {
    await check({ type: 'theme' }, { 'chat.css': '' })
    await check({ type: 'locale' }, { 'Locale/Locale.PL.ini': '' })
    await expect(check({ type: 'theme' }, { 'app.css': '', 'theme/a.txt': '' })).rejects.toEqual(
      invalid('a theme needs app.css, app.xml or chat.css in theme/'),
    )
    await expect(check({ type: 'locale' }, { 'pl.ini': '' })).rejects.toEqual(
      invalid('a locale pack needs'),
    )
    expect(staticFiles('theme', ['app.css', 'theme/chat.css'])).toEqual(['theme/chat.css'])
  })
})

describe.skipIf(!hasShared)("PyGPT's own packages", () => {
  it.each(['example-extension-dark', 'example-locale'])('%s is accepted', async (id) => {
    const dir = shared('real/pygpt', id)
    const parsed = await readManifest(dir)
    checkCompatible(parsed)
    checkFiles(parsed, await selectFiles(dir))
    expect(parsed).toMatchObject({ id, version: '1.1.0', entrypoint: [] })
  })

  it('are refused for being Python, and for nothing else', async () => {
    const names = readdirSync(shared('real/pygpt/manifests'))
    expect(names).toHaveLength(10)
    for (const name of names) {
      await expect(read(readFileSync(shared('real/pygpt/manifests', name)))).rejects.toThrow(
        /is not valid: entrypoint: "\w+\.py:\w+" is Python/,
      )
    }
  })
})
