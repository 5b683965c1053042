import { once } from 'node:events'
import { truncateSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { BaseLoader } from '@addons/loader'
import { loaderFor } from '@addons/loader/load'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { manifest, tempDir } from '../../../test/support/files.js'
import { readHtml } from '../src/documents/html.js'
import { checkStandard, loading } from './loading.js'

const CSV = 'name,price\nZoë,"1,5 €"\nBob,"two\nlines"\n'
const ROWS = ['name: Zoë\nprice: 1,5 €', 'name: Bob\nprice: two\nlines']
const SEMICOLONS = 'name;price\nZoë;1,5 €\nBob;"two\nlines"\n'

test.each([
  ['text-loader', 'README', 'hello'],
  ['markdown-loader', 'a.md', '# A\nhello'],
  ['csv-loader', 'a.tsv', 'a\tb\nhello\t1'],
  ['json-loader', 'a.json', '{"a":"hello"}'],
  ['html-loader', 'a.html', '<p>hello'],
])('%s keeps the contract', (id, name, content) =>
  checkStandard(id, join(tempDir({ [name]: content }), name), 'hello'),
)

test('a source is routed by its extension, name or address', async () => {
  const { loaders } = await loading()
  const sources = ['A.PDF', 'src/Makefile', 'HTTPS://example.com/a.pdf', '.env', 'a.png', 'pdf']
  expect(sources.map((source) => loaderFor(loaders(), source)?.addon)).toEqual([
    ...['pdf-loader', 'text-loader', 'web-page-loader'],
    ...[undefined, undefined, undefined],
  ])
})

test('an unmodified LlamaIndex reader works when wrapped, and outranks a built-in', async () => {
  const { CSVReader } = await import('@llamaindex/readers/csv')
  class Wrapped extends BaseLoader {
    extensions = ['csv']
    get() {
      return new CSVReader(false)
    }
  }
  const { host, texts } = await loading()
  await host.add(Wrapped, { manifest: manifest({ type: 'loader' }) })
  expect(await texts('a.csv', 'a,b\n1,2\n')).toEqual(['a, b', '1, 2'])
})

test.each([
  ['clean', CSV],
  ['BOM and CRLF', `\ufeff${CSV.replaceAll('\n', '\r\n')}`],
  ['CR', CSV.replaceAll('\n', '\r')],
  ['spaces before quotes', CSV.replaceAll(',"', ', "')],
  ['semicolons', SEMICOLONS],
  ['a sep line', `sep=;\r\n${SEMICOLONS}`],
  ['UTF-16 and tabs', Buffer.from(`\ufeff${SEMICOLONS.replaceAll(';', '\t')}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16()],
  ['windows-1252', Buffer.from(CSV.replace('€', '\x80'), 'latin1')],
  ['empty rows', `\n,\n${CSV.replace('Bob', ',\n\nBob')},\n`],
])('CSV gives the same rows: %s', async (_, content) => {
  expect(await (await loading()).texts('a.csv', content)).toEqual(ROWS)
})

test('titles, missing headers and single columns lose nothing', async () => {
  const { texts } = await loading()
  expect(await texts('a.csv', `Prices, May\n\n${SEMICOLONS}`)).toEqual(['Prices, May', ...ROWS])
  expect(await texts('a.csv', '1,Ada\n')).toEqual(['Column 1: 1\nColumn 2: Ada'])
  expect(await texts('a.csv', 'name\n"Doe, J"\nAda')).toEqual(['name: Doe, J', 'name: Ada'])
  expect(await texts('a.csv', 'name\nDoe, J\nAda')).toEqual(['name: Doe, J', 'name: Ada'])
  expect(await texts('a.csv', ',a\n0,x\n1,y')).toEqual(['Column 1: 0\na: x', 'Column 1: 1\na: y'])
})

test('any quoted cells come back under their names', async () => {
  const { texts } = await loading()
  const cell = fc.string({ unit: fc.constantFrom(...'a,;\t"\n|é') }).map((text) => `x${text}x`)
  const table = fc.array(fc.tuple(cell, cell), { minLength: 1 })
  const property = fc.asyncProperty(table, fc.constantFrom(...',;\t'), async (rows, delimiter) => {
    const line = (row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join(delimiter)
    const csv = [['a', 'b'], ...rows].map(line).join('\r\n')
    expect(await texts('a.csv', csv)).toEqual(rows.map(([a, b]) => `a: ${a}\nb: ${b}`))
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
})

test('another code page is refused until it is named', async () => {
  const { host, texts } = await loading()
  const polish = Buffer.from('za\xbf\xf3\xb3\xe6', 'latin1')
  await expect(texts('a.txt', polish)).rejects.toThrow('neither Unicode nor Western')
  expect(
    await texts('a.html', Buffer.concat([Buffer.from('<meta charset=windows-1250>'), polish])),
  ).toEqual(['zażółć'])
  await host.settings.set('text-loader', 'encoding', 'windows-1250')
  expect(await texts('a.txt', polish)).toEqual(['zażółć'])
  expect(await texts('a.txt', 'zażółć')).toEqual(['zażółć'])
})

test('JSON keeps its keys and every digit', async () => {
  const { texts } = await loading()
  const record = '{"id":12345678901234567890,"__proto__":{"tags":["a \\"1\\""]}}'
  const text = 'id: 12345678901234567890\n__proto__.tags[0]: a "1"'
  expect(await texts('a.json', `\ufeff[${record},\r\n${record}]`)).toEqual([text, text])
  expect(await texts('a.jsonl', `${record}\r\n\r\n${record}`)).toEqual([text, text])
})

test('Markdown is split at headings, but not inside code', async () => {
  const { read } = await loading()
  const dir = tempDir({ 'a.md': '# A\n## B\n```sh\n# no\n```\n## C\ntext' })
  expect(await read(join(dir, 'a.md'))).toMatchObject([
    { text: '# A\n## B\n```sh\n# no\n```', metadata: { section: 'A > B' } },
    { text: '## C\ntext', metadata: { section: 'A > C' } },
  ])
})

test('HTML keeps its structure, and loses scripts and navigation', () => {
  const html = `<title>T &amp; U</title><nav>Home</nav><script>x()</script><h2>Hi</h2><p>a <b>b</b>c<br>d
    <ol><li><p>one</p><ul><li>two</ul></ol><table><tr><th>k<th>v<tr><td><td><p>2</table><pre>x\n  y</pre>`
  expect(readHtml(html)).toEqual({
    title: 'T & U',
    text: '## Hi\n\na bc\nd\n\n1. one\n  - two\n\nk | v\n | 2\n\nx\n  y',
  })
})

test.each([
  ['a.txt', Buffer.from([137, 80, 0, 1]), 'binary'],
  ['a.csv', 'a,b\n1,"cut', 'row 2 is cut short'],
  ['a.json', '{\n"a": [1,', 'line 2, column'],
  ['a.jsonl', '{}\n{"a"', 'line 2'],
  ['a.json', '['.repeat(300) + ']'.repeat(300), 'nested'],
  ['a.html', '<div>'.repeat(6000), 'nested'],
  ['a.pdf', '<html>', 'not a PDF'],
  ['a.png', '', 'No enabled loader'],
])('a bad %s is refused by its cause (%#)', async (name, content, cause) => {
  const error = await (await loading()).texts(name, content).catch((thrown) => thrown)
  expect(error.message).toContain(cause)
  expect(error.message).toContain(name)
})

test('a missing file and one past the limit are refused', async () => {
  const { read } = await loading()
  const dir = tempDir({ 'big.txt': '' })
  truncateSync(join(dir, 'big.txt'), 65 * 1024 ** 2)
  await expect(read(join(dir, 'big.txt'))).rejects.toMatchObject({ code: 'E_TOO_LARGE' })
  await expect(read(join(dir, 'gone.txt'))).rejects.toThrow('no such file')
})

test('a web address is read by its media type', async () => {
  const pages = {
    '/': ['text/html', '<title>T</title><p>hello'],
    '/a.csv': ['text/plain', CSV],
    '/app': ['text/html', '<script>draw()</script>'],
    '/logo': ['image/png', 'x'],
  }
  const server = createServer(({ url }, response) =>
    response.setHeader('content-type', pages[url][0]).end(pages[url][1]),
  ).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  const { read } = await loading()
  expect(await read(url)).toEqual([
    { text: 'hello', metadata: { title: 'T', url, external_id: url } },
  ])
  expect((await read(`${url}a.csv`)).map(({ text }) => text)).toEqual(ROWS)
  await expect(read(`${url}app`)).rejects.toThrow('scripts')
  await expect(read(`${url}logo`)).rejects.toThrow('image/png')
  await checkStandard('web-page-loader', url, 'hello')
})
