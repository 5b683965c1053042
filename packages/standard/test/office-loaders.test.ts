import { execFile, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { ZipFile } from 'yazl'
import { writeFiles } from '../../../test/support/files.js'
import { checkStandard, loading } from './loading.js'

const hasOffice = spawnSync('soffice', ['--version']).status === 0

const NAMESPACES = [
  ...['office', 'text', 'table', 'style'].map((name) => [name, name]),
  ...[
    ['number', 'datastyle'],
    ['fo', 'xsl-fo-compatible'],
  ],
].map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
const flat = (type, styles, body) => `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${NAMESPACES.join(' ')} office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.${type}">
${styles}<office:body><office:${type}>${body}</office:${type}></office:body></office:document>`

const REPORT = flat(
  'text',
  `<office:styles><style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph"/>
  <style:style style:name="Page" style:family="paragraph"><style:paragraph-properties fo:break-before="page"/></style:style></office:styles>`,
  `<text:h text:style-name="Heading_20_1" text:outline-level="1">Report</text:h><text:p>Zażółć paid 1,234.50 € on 2024-02-29.</text:p>
  <text:p text:style-name="Page"/><text:p text:style-name="Page">The end.</text:p>`,
)
const PRICES = `Prices
\nitem,price,day,moment,time,sum,code
Zoë,1234.5,2024-02-29,2024-02-29 13:45:10,08:30:00,=0.1+0.2,A007
`

describe.skipIf(!hasOffice)('files written by LibreOffice', () => {
  let dir: string
  const file = (name) => join(dir, name)

  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), 'addons-office-'))
    writeFiles(dir, {
      'report.fodt': REPORT,
      'blank.fodt': flat('text', '', ''),
      'prices.csv': PRICES,
    })
    const profile = `-env:UserInstallation=${pathToFileURL(file('profile'))}`
    const convert = (...args) =>
      promisify(execFile)('soffice', [profile, '--headless', ...args], { cwd: dir })
    const password = JSON.stringify({
      EncryptFile: { type: 'boolean', value: 'true' },
      DocumentOpenPassword: { type: 'string', value: 'secret' },
    })
    // A run writes one format.
    await convert('--convert-to', 'pdf', 'report.fodt', 'blank.fodt')
    await convert(
      '--convert-to',
      `pdf:writer_pdf_Export:${password}`,
      '--outdir',
      'locked',
      'report.fodt',
    )
    await convert('--convert-to', 'docx', 'report.fodt')
    await convert(
      '--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,0,true',
      '--convert-to',
      'xlsx',
      'prices.csv',
    )
  })
  afterAll(() => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }))

  test('a PDF is read by page, and a page with no text is reported', async () => {
    const { read, logs } = await loading()
    expect(await read(file('report.pdf'))).toMatchObject([
      { text: 'Report\nZażółć paid 1,234.50 € on 2024-02-29.', metadata: { page: 1 } },
      { text: 'The end.', metadata: { page: 3 } },
    ])
    expect(logs).toMatchObject([{ level: 'warn', message: expect.stringContaining('left out: 2') }])
  })

  test('a DOCX keeps its headings', async () => {
    expect(await (await loading()).read(file('report.docx'))).toMatchObject([
      { text: '# Report\n\nZażółć paid 1,234.50 € on 2024-02-29.\n\nThe end.' },
    ])
  })

  test('an XLSX keeps its numbers, dates and times', async () => {
    const text =
      'item: Zoë\nprice: 1234.5\nday: 2024-02-29\nmoment: 2024-02-29 13:45:10\ntime: 08:30:00\nsum: 0.3\ncode: A007'
    expect(await (await loading()).read(file('prices.xlsx'))).toMatchObject([
      { text: 'Prices' },
      { text, metadata: { sheet: 'prices', row: 4 } },
    ])
  })

  test.each(['report.pdf', 'report.docx', 'prices.xlsx'])(
    '%s: the contract, and a cut copy',
    async (name) => {
      await checkStandard(`${name.split('.')[1]}-loader`, file(name), '234.5')
      const bytes = readFileSync(file(name))
      const cut = (await loading()).texts(name, bytes.subarray(0, bytes.length / 2))
      await expect(cut).rejects.toThrow('cut short')
    },
  )

  test('encrypted, textless and misnamed files are refused by their cause', async () => {
    const { read, texts } = await loading()
    await expect(read(file('locked/report.pdf'))).rejects.toThrow('encrypted')
    await expect(read(file('blank.pdf'))).rejects.toThrow('scanned')
    await expect(texts('a.xlsx', readFileSync(file('report.docx')))).rejects.toThrow(
      'not in the XLSX format',
    )
  })
})

test('an Office file in the container of encrypted ones is refused', async () => {
  const bytes = Buffer.concat([
    Buffer.from('d0cf11e0', 'hex'),
    Buffer.from('EncryptedPackage', 'utf16le'),
  ])
  await expect((await loading()).texts('a.docx', bytes)).rejects.toThrow('encrypted')
})

test.each([
  [2 ** 30, 'unpacked, it is larger'],
  [10, 'damaged'],
])('a ZIP bomb that claims %d bytes is refused', async (size, cause) => {
  const zip = new ZipFile()
  zip.addBuffer(Buffer.alloc(2 ** 20), 'word/document.xml')
  zip.end()
  const bytes = await buffer(zip.outputStream)
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24)
  await expect((await loading()).texts('a.docx', bytes)).rejects.toThrow(cause)
})
