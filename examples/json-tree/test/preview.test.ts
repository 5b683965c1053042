import assert from 'node:assert/strict'
import { test } from 'node:test'
import { filePreviewContract, testFilePreview } from '@addons/file-preview/testkit'
import { JsonTree } from '../src/index.js'

const file = 'test/hive.json'

for (const { name, run } of filePreviewContract) {
  test(name, () => run(() => testFilePreview(JsonTree), { file, text: 'North field' }))
}

test('markup in a value stays text', async (t) => {
  const kit = await testFilePreview(JsonTree)
  t.after(() => kit.close())
  assert.match((await kit.preview(file)).html, /&lt;b&gt;busy/)
})

test('other files are left to other previews', async (t) => {
  const kit = await testFilePreview(JsonTree)
  t.after(() => kit.close())
  assert.equal(await kit.accepts('README.md'), false)
})
