import { join } from 'node:path'
import { checkContract, filePreviewContract, testFilePreview } from '@addons/file-preview/testkit'
import { CsvPreview } from '@addons/standard/csv-preview'
import { ImagePreview } from '@addons/standard/image-preview'
import { MarkdownPreview } from '@addons/standard/markdown-preview'
import { MediaPreview } from '@addons/standard/media-preview'
import { TextPreview } from '@addons/standard/text-preview'
import { expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'

const file = (name, content) => join(tempDir({ [name]: content }), name)

async function shown(Preview, name, content) {
  const kit = await testFilePreview(Preview)
  onTestFinished(() => kit.close())
  return (await kit.preview(file(name, content))).html
}

test.each([
  ['a.py', TextPreview, 'import bees', 'hljs-keyword'],
  ['a.md', MarkdownPreview, '# Bees', '<h1>Bees</h1>'],
  ['a.csv', CsvPreview, 'a;b\n1,5;2', '<td>1,5</td>'],
  ['a.svg', ImagePreview, '<svg/>', 'image/svg+xml'],
  ['a.mp4', MediaPreview, 'x', '<video'],
])('the preview of %s meets the contract', (name, Preview, content, text) =>
  checkContract(filePreviewContract, () => testFilePreview(Preview), {
    file: file(name, content),
    text,
  }),
)

test.each([
  [TextPreview, 'a.html'],
  [TextPreview, 'a.txt'],
  [MarkdownPreview, 'a.md'],
  [CsvPreview, 'a.csv'],
])('markup stays text, however the file was saved (%#)', async (Preview, name) => {
  const text = 'żółć,<script>go()</script>\n1,2\n'
  const clean = await shown(Preview, name, text)
  expect(clean).toContain('żółć')
  expect(clean).not.toContain('<script')
  const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`
  expect(await shown(Preview, name, windows)).toBe(clean)
  expect(await shown(Preview, name, Buffer.from(windows, 'utf16le'))).toBe(clean)
})

test('Markdown loads no picture, and links only to the web and to mail', async () => {
  const page = await shown(
    MarkdownPreview,
    'a.md',
    '![A hive](hive.png) [a](../a) [b](mailto:b@example.com)',
  )
  expect(page).not.toContain('<img')
  expect(page).toContain('A hive')
  expect(page.match(/href="[^"]*"/g)).toEqual(['href="mailto:b@example.com"'])
})

test.each(['utf8', 'utf16le'])(
  'a large file in %s is cut between characters, and says so',
  async (encoding) => {
    const page = await shown(
      TextPreview,
      'a.txt',
      Buffer.from(`\ufeff${'🐝'.repeat(300_000)}`, encoding),
    )
    expect(page.match(/(?<=<p class="muted">)[^.]+/g)).toEqual(['Only the first MiB was read'])
    expect(page.includes('🐝</code>')).toBe(true)
  },
)

test('a large table is shown in part, also if the cut falls in a quoted cell', async () => {
  const page = await shown(
    CsvPreview,
    'a.csv',
    `id,text\n${`1,"${'a\n'.repeat(200)}"\n`.repeat(3000)}`,
  )
  expect(page.match(/<tr>/g).length).toBe(1001)
  expect(page.includes('At most 1,000 rows')).toBe(true)
})

test('text is known by its content', async () => {
  const kit = await testFilePreview(TextPreview)
  onTestFinished(() => kit.close())
  expect(await kit.accepts(file('LICENSE', 'Free'))).toBe(true)
  expect(await kit.accepts(file('a.txt', Buffer.from([80, 75, 3, 4, 0])))).toBe(false)
})
