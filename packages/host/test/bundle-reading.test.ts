import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { readBundle } from '../src/bundle/read.js'

const bundleDir = (text, name = 'addons.bundle.yaml') =>
  tempDir({ [name]: text, 'own/notes/manifest.json': '{}' })
const read = (text) => readBundle(bundleDir(text))
const MINIMAL = 'id: desk\nplugins: [{ id: files, builtin: true }]\n'

test('a folder without the file is no bundle', async () => {
  expect(await readBundle(tempDir({ 'manifest.json': '{}' }))).toBeUndefined()
})

test.each(['addons.bundle.yaml', 'ProtoAgent.bundle.yaml'])(
  '%s is read, with a BOM and CRLF',
  async (name) => {
    const text = `\uFEFFid: desk
name: Café
verified_against: 0.9.1
plugins:
  - { id: files, builtin: true }
  - { id: mail, url: https://example.com/mail.git, ref: 1.10, sha256: ${'0'.repeat(64)} }
  - { id: notes, url: ./own/notes, comment: ours }
enabled: []
config:
  mail: { port: 25, tls: true, country: no, since: 2024-01-01 }
  app: { lang: pl }
mcp: []
`
    const dir = bundleDir(text.replaceAll('\n', '\r\n'), name)
    expect(await readBundle(dir)).toEqual({
      id: 'desk',
      name: 'Café',
      description: '',
      members: [
        { id: 'files', builtin: true },
        { id: 'mail', source: 'https://example.com/mail.git', ref: '1.10', sha256: '0'.repeat(64) },
        { id: 'notes', source: join(dir, 'own/notes') },
      ],
      enabled: ['files', 'mail', 'notes'],
      config: { mail: { port: 25, tls: true, country: 'no', since: '2024-01-01' } },
      unsupported: ['verified_against', 'mcp', 'plugins[2].comment', 'config.app'],
    })
  },
)

test('one error lists every fault', async () => {
  const dir = bundleDir(`plugins:
  - { id: a, url: ../other }
  - { id: b, path: link }
  - { id: c, url: missing }
  - { id: c, builtin: true }
  - { id: d, url: "npm:d", sha265: abc }
  - { id: e }
enabled: [z]
config: { a: [] }`)
  symlinkSync(tempDir(), join(dir, 'link'), 'junction')
  const { code, message } = await readBundle(dir).catch((error) => error)
  expect(code).toBe('E_BUNDLE_INVALID')
  for (const part of [
    '9 faults',
    'id: is missing',
    'inside the bundle',
    'link that leaves',
    'not a folder',
    'twice',
    'mean "sha256"',
    'needs "url"',
    'not a member',
    'config.a',
  ]) {
    expect(message).toContain(part)
  }
})

test.each([
  ['a repeated key', `${MINIMAL}id: other`, 'line 3'],
  ['a slip for "enabled"', `${MINIMAL}enable: [files]`, 'mean "enabled"'],
  ['UTF-16', Buffer.from(`\uFEFF${MINIMAL}`, 'utf16le'), 'UTF-8'],
  ['too much text', `${MINIMAL}#${'x'.repeat(256 * 1024)}`, '256 KiB'],
  ['deep nesting', `${MINIMAL}mcp: ${'['.repeat(100)}${']'.repeat(100)}`, '64 deep'],
  [
    'very deep nesting',
    `${MINIMAL}mcp: ${'['.repeat(20_000)}${']'.repeat(20_000)}`,
    'addons.bundle.yaml',
  ],
  ['an alias of itself', `${MINIMAL}mcp: &a [*a]`, 'is not valid'],
  [
    'aliases that multiply',
    `${MINIMAL}a: &a [1]\nb: &b [${'*a,'.repeat(30)}]\nc: [${'*b,'.repeat(30)}]`,
    'alias',
  ],
])('%s is refused with its cause', async (_, text, cause) => {
  await expect(read(text)).rejects.toMatchObject({
    code: expect.stringMatching(/^E_/),
    message: expect.stringContaining(cause),
  })
})

test('__proto__ is an ordinary option name', async () => {
  const { config } = await read(`${MINIMAL}config: { files: { __proto__: 1 } }`)
  expect(Object.entries(config.files)).toEqual([['__proto__', 1]])
})

test('any data gives a bundle or a coded error', async () => {
  const fields = (...keys) =>
    fc.dictionary(fc.constantFrom(...keys), fc.jsonValue(), { maxKeys: 2 })
  const property = fc.asyncProperty(
    fields('id', 'name', 'plugins', 'enabled', 'config'),
    fields('id', 'url', 'path', 'ref', 'builtin'),
    async (top, member) => {
      const text = JSON.stringify({
        id: 'desk',
        plugins: [{ id: 'a', url: 'npm:a', ...member }],
        ...top,
      })
      const outcome = await read(text).then(
        ({ members }) => members.length,
        ({ code }) => code,
      )
      expect([1, 'E_BUNDLE_INVALID']).toContain(outcome)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 100 })
})
