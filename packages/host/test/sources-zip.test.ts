import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { digest, selectFiles, writePin } from '@addons/core/internal/integrity'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  type Entry,
  entriesOf,
  gitArchive,
  hasArchivers,
  infoZip,
  pythonZip,
  serve,
  zipOf,
} from '../../../test/support/archives.js'
import { manifest, tempDir } from '../../../test/support/files.js'
import { networkContext } from '../src/network.js'
import { type ExtractOptions, extractZip, fetchZip } from '../src/sources/zip.js'

const LINK = 0o120777
const FILES = {
  'manifest.json': JSON.stringify(manifest()),
  'index.ts': 'export default 1\r\n',
  'données/café.txt': 'é',
  'examples/manifest.json': '{}',
  '.gitignore': '*.log\n',
  'run.log': 'ignored',
  empty: '',
}
const extract = (file: string, options?: ExtractOptions) => extractZip(file, tempDir(), options)
const fileOf = (content: string | Uint8Array) => join(tempDir({ 'a.zip': content }), 'a.zip')
const refusal = (code: string, text: string) => ({ code, message: expect.stringContaining(text) })
const onMac = (entries: Entry[]) =>
  zipOf(
    [...entries, ...entriesOf({ '__MACOSX/a/._manifest.json': 'x', 'a/.DS_Store': 'x' })].map(
      (entry) => ({ ...entry, name: entry.name.normalize('NFD'), encoding: 'utf-8' }),
    ),
  )
const onWindows = (entry: Entry) => ({
  ...entry,
  name: entry.name.replaceAll('/', '\\'),
  encoding: 'cp437',
})

describe.skipIf(!hasArchivers)('a ZIP', () => {
  test.each<[string, (dir: string) => string]>([
    ['zip', infoZip],
    ['zip -0', (dir) => infoZip(dir, '-0')],
    ['zip64', (dir) => infoZip(dir, '-fz')],
    ['git archive', gitArchive],
    ['Python', pythonZip],
    ['Windows', () => zipOf(entriesOf(FILES, 'a/b/').map(onWindows))],
    ['F10: macOS', () => onMac(entriesOf(FILES, 'a/'))],
  ])("%s gives the folder's digest", async (_, make) => {
    const dir = tempDir(FILES)
    expect(await digest(await extract(make(dir)))).toBe(await digest(dir))
  })

  test('keeps accents decomposed where the pin says that they were', async () => {
    const dir = tempDir({ 'manifest.json': FILES['manifest.json'], 'e\u0301': '' })
    const pin = await digest(dir)
    await writePin(dir, pin)
    const files = { 'manifest.json': readFileSync(join(dir, 'manifest.json'), 'utf8'), é: '' }
    expect(await digest(await extract(onMac(entriesOf(files, 'a/'))))).toBe(pin)
  })

  test('keeps what a pin over the whole tree covers', async () => {
    const dir = tempDir({ ...FILES, '.env.example': 'A=', 'yarn.lock': '' })
    const all = { all: true }
    expect(await digest(await extract(infoZip(dir)), all)).toBe(await digest(dir, all))
  })

  test.skipIf(process.platform === 'win32')('F12: keeps only whether a file runs', async () => {
    const dir = tempDir({ ...FILES, 'run.sh': '' })
    chmodSync(join(dir, 'run.sh'), 0o4755)
    const out = await extract(infoZip(dir))
    expect(statSync(join(out, 'run.sh')).mode & 0o7100).toBe(0o100)
    expect(statSync(join(out, 'index.ts')).mode & 0o111).toBe(0)
  })

  test('skips links that the selection leaves out', async () => {
    const dir = tempDir({ ...FILES, 'node_modules/.bin/a': '' })
    symlinkSync('a', join(dir, 'node_modules/.bin/b'))
    symlinkSync('run.log', join(dir, 'latest.log'))
    const names = readdirSync(await extract(infoZip(dir)))
    expect(names.filter((name) => /node_modules|latest|index/.test(name))).toEqual(['index.ts'])
  })

  test('of several add-ons needs a path, and only that folder counts', async () => {
    const file = zipOf([
      ...entriesOf(FILES, 'top/one/'),
      { name: 'top/more/two/addons.bundle.yaml' },
      { name: 'top/video', claims: 2 ** 31 - 1 },
      { name: 'top/link', mode: LINK },
    ])
    await expect(extract(file, { stripTop: true })).rejects.toMatchObject({
      ...refusal('E_SOURCE_INVALID', ': more/two, one'),
      hint: expect.stringContaining('the option "path"'),
    })
    for (const path of ['more/two', './top/more/two/', 'more\\two']) {
      expect(readdirSync(await extract(file, { path }))).toEqual(['addons.bundle.yaml'])
    }
    await expect(extract(file, { path: '..' })).rejects.toMatchObject({
      code: 'E_MANIFEST_MISSING',
    })
  })

  test.each<Entry>([
    { name: '../out' },
    { name: '/out' },
    { name: 'C:/out' },
    { name: 'link', mode: LINK },
    { name: 'index.ts' },
    { name: 'INDEX.ts' },
    { name: 'examples' },
  ])('is refused for $name', async (entry) => {
    const failing = extract(zipOf([...entriesOf(FILES), entry]))
    await expect(failing).rejects.toMatchObject(refusal('E_UNSAFE_PATH', `"${entry.name}"`))
  })

  test.each<[string, () => string]>([
    ['encrypted', () => infoZip(tempDir(FILES), '-P', 'secret')],
    ['cut short', () => fileOf(readFileSync(zipOf(entriesOf(FILES))).subarray(0, -30))],
    ['damaged', () => zipOf([{ name: 'manifest.json', mebibytes: 4, claims: 10 }])],
    ['HTML page', () => fileOf('\n<!DOCTYPE html><title>Sign in</title>')],
    ['is empty', () => fileOf('')],
  ])('is refused with the cause: %s', async (cause, make) => {
    await expect(extract(make())).rejects.toMatchObject(refusal('E_ARCHIVE_INVALID', cause))
  })

  test('is fetched from a URL, and recorded without its credentials', async () => {
    const bytes = readFileSync(zipOf(entriesOf(FILES)))
    const location = `${await serve((_, response) => response.end(bytes))}/a.zip`
    const { dir, resolved } = await fetchZip(
      { kind: 'zip', location: location.replace('//', '//ada:secret@') },
      { ...networkContext({}), into: tempDir() },
    )
    expect(resolved).toEqual({ kind: 'zip', location })
    expect(await selectFiles(dir)).toContain('index.ts')
  })

  test('with any byte changed gives a true manifest or a coded error, and stays in its folder', async () => {
    const good = readFileSync(zipOf(entriesOf({ 'manifest.json': '{}', 'a/b': 'text'.repeat(9) })))
    const change = fc.tuple(fc.nat(good.length - 1), fc.nat(255))
    const property = fc.asyncProperty(change, async ([index, byte]) => {
      const outer = tempDir()
      const file = fileOf(good.with(index, byte))
      await extractZip(file, join(outer, 'into')).then(
        (dir) => expect(readFileSync(join(dir, 'manifest.json'), 'utf8')).toBe('{}'),
        (error) => expect(error.code).toMatch(/^E_/),
      )
      expect(readdirSync(outer).filter((name) => name !== 'into')).toEqual([])
    })
    await fc.assert(property, { seed: 1, numRuns: 150 })
  })
})
