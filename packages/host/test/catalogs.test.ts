import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { hasShared, shared, tempDir } from '../../../test/support/files.js'
import { allText, openHost } from './hosts.js'
import { catalogFile, catalogText, entry, serveFiles } from './support/catalogs.js'

const PIN = 'a'.repeat(64)
const catalogsOf = async (...catalogs) => (await openHost({ catalogs })).catalogs
const read = async (catalog, options = {}) =>
  (await openHost(options)).catalogs.search('', { catalog })
const ids = ({ entries }) => entries.map(({ id }) => id)

describe.skipIf(!hasShared)("PyGPT's own catalogs", () => {
  test.each(['addons.json', 'addons.registry.example.json'])('%s is read in full', async (name) => {
    const { endpoints } = await serveFiles({
      '/owner/list/master/addons.json': readFileSync(shared('real/pygpt', name)),
    })
    const { entries, problems } = await read(
      'https://github.com/owner/list/blob/master/addons.json',
      { endpoints },
    )
    expect(entries).toMatchObject([
      {
        id: 'example_plugin',
        trusted: false,
        official: false,
        source: { kind: 'github', repository: 'owner/list', ref: 'master' },
      },
      { source: { kind: 'github', ref: expect.stringMatching(/^ma/) } },
    ])
    expect(problems).toMatchObject([
      { severity: 'warning', id: entries[1].id, message: expect.stringContaining('moves') },
    ])
  })
})

describe('reading', () => {
  test('F11: a BOM, CRLF, accents and an odd folder name change nothing', async () => {
    const text = catalogText(
      entry({ id: ' Sample ', type: 'Plugins', name: 'Żółć', sha256: PIN.toUpperCase() }),
    )
    const dir = join(
      tempDir({ 'my é #1/addons.json': `\uFEFF${text.replaceAll('\n', '\r\n')}` }),
      'my é #1',
    )
    for (const catalog of [
      join(dir, 'addons.json'),
      pathToFileURL(join(dir, 'addons.json')).href,
    ]) {
      expect(await read(catalog)).toMatchObject({
        entries: [
          {
            id: 'sample',
            type: 'plugin',
            name: 'Żółć',
            sha256: PIN,
            source: { kind: 'directory', dir: join(dir, 'sample') },
          },
        ],
        problems: [],
      })
    }
  })

  test.each([
    ['github.com/o/r/addons.json', '/o/r/main/addons.json'],
    ['www.github.com/o/r/blob/v2/lists/a.json', '/o/r/v2/lists/a.json'],
    ['raw.githubusercontent.com/o/r/refs/heads/next/a.json', '/o/r/next/a.json'],
  ])('%s is fetched as a raw file', async (address, path) => {
    const { endpoints, requests } = await serveFiles({ [path]: catalogText(entry()) })
    const { entries } = await read(`https://${address}`, {
      endpoints,
      env: { GITHUB_TOKEN: 'token' },
    })
    expect(entries[0].source).toEqual({
      kind: 'github',
      repository: 'o/r',
      ref: path.split('/')[3],
      path: 'sample',
    })
    expect(requests).toEqual([{ url: path, authorization: 'Bearer token' }])
  })

  test.each([
    [{ id: '../x' }, '"id"'],
    [{ type: 'gadget' }, '"type"'],
    [{ version: 'new' }, '"version"'],
    [{ author: ' ' }, '"author" is missing'],
    [{ sha256: 'abc' }, '"sha256"'],
    [{ path: null }, 'it needs'],
    [{ path: '..\\other' }, 'leaves'],
    [{ url: 'another-id', path: null }, '"url"'],
    [{ id: 'good' }, 'twice'],
  ])('%j is skipped, and the others stay', async (fields, why) => {
    const found = await read(catalogFile(entry({ id: 'good' }), entry(fields)))
    expect(ids(found)).toEqual(['good'])
    expect(found.problems).toMatchObject([
      { severity: 'warning', message: expect.stringContaining(why) },
    ])
  })

  test("a remote catalog cannot name this machine's files, and gets no GitHub token", async () => {
    const dir = tempDir()
    const local = [dir, '.', pathToFileURL(dir).href, `git+${pathToFileURL(dir)}`]
    const { url, requests } = await serveFiles({
      '/list/addons.json': catalogText(
        ...local.map((url) => entry({ url })),
        entry(),
        entry({ id: 'zipped', path: 'zips/a b.zip' }),
        entry({ id: 'packed', url: 'npm:packed@1.0.0', path: null }),
      ),
    })
    const { entries, problems } = await read(`${url}/list/addons.json`, {
      env: { GITHUB_TOKEN: 'token' },
    })
    expect(entries.map(({ source }) => source)).toEqual([
      { kind: 'zip', location: `${url}/list/zips/a%20b.zip` },
      { kind: 'npm', name: 'packed', range: '1.0.0' },
    ])
    expect(problems).toHaveLength(5)
    expect(requests[0].authorization).toBeUndefined()
  })

  test('a catalog that cannot be used says why, and hides no other', async () => {
    const dir = tempDir({
      bare: '[]',
      page: '<html>',
      huge: '',
      junk: catalogText(...Array(5000).fill(0)),
    })
    truncateSync(join(dir, 'huge'), 16 * 2 ** 20 + 1)
    const { url } = await serveFiles({ '/huge': Buffer.alloc(16 * 2 ** 20 + 1) })
    const files = ['bare', 'page', 'junk', 'huge', 'gone'].map((name) => join(dir, name))
    const locations = [...files, `${url}/huge`, `${url}/gone`, catalogFile(entry())]
    const found = await (await catalogsOf(...locations.map((location) => ({ location })))).search()
    expect(ids(found)).toEqual(['sample'])
    expect(found.problems.map(({ code }) => code)).toEqual([
      ...Array(3).fill('E_CATALOG_INVALID'),
      'E_TOO_LARGE',
      'E_FILE_UNREADABLE',
      'E_TOO_LARGE',
      'E_DOWNLOAD_FAILED',
    ])
  })

  test('any value in any field gives an entry or a warning', async () => {
    const keys = [...Object.keys(entry()), 'url', 'github_url', 'github_path', 'ref', 'sha256']
    const values = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' }), fc.webUrl())
    const samples = fc.sample(fc.dictionary(fc.constantFrom(...keys), values, { maxKeys: 2 }), {
      seed: 1,
      numRuns: 500,
    })
    const text = catalogText(
      ...samples.map((fields, index) => entry({ id: `a${index}`, ...fields })),
    )
    const { url } = await serveFiles({ '/a.json': text })
    for (const catalog of [`${url}/a.json`, join(tempDir({ 'a.json': text }), 'a.json')]) {
      const { entries, problems } = await read(catalog)
      expect(
        entries.length + problems.filter(({ message }) => message.includes('is skipped')).length,
      ).toBe(500)
    }
  })

  test('search wants every word, ignores accents, and puts the closest first', async () => {
    const catalogs = await catalogsOf({
      location: catalogFile(
        entry({ id: 'menu', description: 'Finds a Café.' }),
        entry({ id: 'cafe-map' }),
        entry({ id: 'cafe' }),
        entry(),
      ),
    })
    expect(ids(await catalogs.search('CAFE'))).toEqual(['cafe', 'cafe-map', 'menu'])
    expect(ids(await catalogs.search('café finds'))).toEqual(['menu'])
  })
})

describe('trust', () => {
  test('marks count only from a trusted catalog, by a literal true, with a pin', async () => {
    const location = catalogFile(
      entry({ trusted: true, official: true, sha256: PIN }),
      entry({ id: 'text', trusted: 'true', sha256: PIN }),
      entry({ id: 'unpinned', trusted: true }),
    )
    const marks = async (trusted) =>
      (await (await catalogsOf({ location, trusted })).search()).entries.map((each) => [
        each.trusted,
        each.official,
      ])
    expect(await marks(true)).toEqual([
      [true, true],
      [false, false],
    ])
    expect(await marks(false)).toEqual(Array(3).fill([false, false]))
  })

  test('a trusted catalog wins over a newer entry elsewhere, and over a failure elsewhere', async () => {
    const location = catalogFile(entry(), entry({ version: '1.10.0' }), entry({ version: '1.9.0' }))
    const catalogs = await catalogsOf(
      { location: catalogFile(entry({ version: '9.0.0' })) },
      { location: join(tempDir(), 'gone') },
      { location, trusted: true },
    )
    expect(await catalogs.find('Sample')).toMatchObject({ catalog: location, version: '1.10.0' })
  })

  test.each([
    ['is gone', () => ({ location: join(tempDir(), 'gone'), trusted: true })],
    ['is gone, and not trusted', () => ({ location: join(tempDir(), 'gone') })],
    [
      'has a bad entry for it',
      () => ({ location: catalogFile(entry({ trusted: true })), trusted: true }),
    ],
    ['lists it too', () => ({ location: catalogFile(entry()) })],
  ])('an id is not taken unasked while another catalog %s', async (_, other) => {
    const location = catalogFile(entry())
    const catalogs = await catalogsOf({ location }, other())
    await expect(catalogs.find('sample')).rejects.toMatchObject({
      hint: expect.stringContaining('the option "catalog"'),
    })
    expect((await catalogs.find('sample', { catalog: location })).catalog).toBe(location)
  })

  test('mirrors with one pin agree, and a slip gets a suggestion', async () => {
    const mirror = () => ({ location: catalogFile(entry({ sha256: PIN })) })
    const catalogs = await catalogsOf(mirror(), mirror())
    expect((await catalogs.find('sample')).sha256).toBe(PIN)
    await expect(catalogs.find('sampel')).rejects.toMatchObject({
      code: 'E_NOT_IN_CATALOG',
      hint: 'Did you mean "sample"?',
    })
  })
})

describe('configuring', () => {
  test("there is none at first, and only the operator's can be removed", async () => {
    expect(await (await catalogsOf()).list()).toEqual([])
    const [own, added] = [catalogFile(), catalogFile()]
    const catalogs = await catalogsOf({ location: own })
    await catalogs.add(added)
    await catalogs.add(pathToFileURL(added).href, { trusted: true })
    expect(await catalogs.list()).toEqual([
      { location: own, trusted: false, origin: 'app' },
      { location: added, trusted: true, origin: 'operator' },
    ])
    await expect(catalogs.remove(own)).rejects.toMatchObject({ code: 'E_CATALOG_UNKNOWN' })
    await catalogs.remove(added)
    expect(await catalogs.list()).toHaveLength(1)
  })

  test('a catalog inside the home moves with it', async () => {
    const [home, copy] = [dirname(catalogFile(entry())), tempDir()]
    await (await openHost({ home })).catalogs.add(join(home, 'addons.json'))
    cpSync(home, copy, { recursive: true })
    const found = await (await openHost({ home: copy })).catalogs.find('sample')
    expect(found.source.dir).toBe(join(copy, 'sample'))
  })

  test('credentials are used, and never shown or stored in the clear', async () => {
    const home = tempDir()
    const { url, requests } = await serveFiles({ '/a.json': catalogText(entry({ path: 'a.zip' })) })
    const added = await (await openHost({ home })).catalogs.add(
      `${url.replace('//', '//ada:hunter2@')}/a.json?token=hunter3`,
    )
    const { catalogs } = await openHost({ home })
    await catalogs.add(added.location, { trusted: true })
    const shown = JSON.stringify([added, await catalogs.list(), await catalogs.search()])
    expect(requests).toEqual([
      { url: '/a.json?token=hunter3', authorization: `Basic ${btoa('ada:hunter2')}` },
    ])
    expect(shown + allText(home)).not.toContain('hunter')
    rmSync(join(home, 'secret.key'))
    expect((await catalogs.search()).problems[0].message).toContain('cannot be decrypted')
  })

  test('a record of a newer format is refused untouched', async () => {
    const home = tempDir()
    const { catalogs } = await openHost({ home })
    await catalogs.add(catalogFile())
    const file = join(home, '.shared/records/catalogs.json')
    writeFileSync(file, '{"version":2}')
    await expect(catalogs.add(catalogFile())).rejects.toMatchObject({ code: 'E_FORMAT_NEWER' })
    expect(readFileSync(file, 'utf8')).toBe('{"version":2}')
  })
})
