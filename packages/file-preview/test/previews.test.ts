import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BaseFilePreview, fileView, html } from '@addons/file-preview'
import { resolveInside } from '@addons/file-preview/folder'
import { checkContract, filePreviewContract, testFilePreview } from '@addons/file-preview/testkit'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'

const showing =
  (text, members = {}) =>
  () =>
    Object.assign(new (class extends BaseFilePreview {})(), {
      extensions: ['.Note', '*.tar.gz'],
      createView: () => ({ html: html`${text}` }),
      ...members,
    })

async function open(source, options?) {
  const kit = await testFilePreview(source, options)
  onTestFinished(() => kit.close())
  return kit
}

test('extensions match the end of a name in any letter case', async () => {
  const kit = await open(showing('a'))
  const names = ['a.NOTE', 'b.tar.gz', 'c.gz', 'keynote', 'a.note/b']
  expect(await Promise.all(names.map((name) => kit.accepts(name)))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ])
})

test('a later preview wins, unless its accepts declines', async () => {
  const picky = showing('picky', { accepts: async (path) => path.includes('mine') })
  const kit = await open(showing('first'), { others: { second: showing('second'), picky } })
  expect((await kit.preview('a.note')).html).toBe('second')
  expect((await kit.preview('mine.bin')).html).toBe('picky')
})

test('each view is released once: when it is closed, or when the add-on stops', async () => {
  const released = []
  const kit = await open(
    showing('', {
      createView: (path) => ({ html: html``, props: path.at(-6) }),
      releaseView: ({ props }) => void released.push(props),
    }),
  )
  const first = await kit.preview('1.note')
  await kit.preview('2.note')
  await first.release()
  await first.release()
  expect(released).toEqual(['1'])
  await kit.close()
  expect(released).toEqual(['1', '2'])
})

test.each([
  [{ createView: undefined }, /no createView/],
  [{ extensions: 'json' }, /not a list/],
  [{ extensions: ['json, yaml'] }, /not a list/],
  [{ extensions: [] }, /would show no file/],
])('a slip is refused at load: %o', async (members, message) => {
  await expect(testFilePreview(showing('', members))).rejects.toThrow(message)
})

test('the contract fails a preview that shares a view, or writes to the file', async () => {
  const sample = { file: join(tempDir({ 'a.note': 'a' }), 'a.note'), text: 'shown' }
  const check = (members) =>
    checkContract(filePreviewContract, () => testFilePreview(showing('shown', members)), sample)
  const view = { html: html`shown` }
  await check({})
  await expect(check({ createView: () => view })).rejects.toThrow(/same view twice/)
  await expect(check({ releaseView: () => writeFileSync(sample.file, 'b') })).rejects.toThrow(
    /was changed/,
  )
})

test('fileView gives exactly the bytes of its file, until that changes', async () => {
  const bytes = Buffer.alloc(5_000_001, 'żółć\0')
  const file = join(tempDir({ 'a.note': bytes }), 'a.note')
  const kit = await open(showing('', { createView: (path) => fileView(path, 'image/png', html``) }))
  const view = await kit.preview(file)
  const parts = []
  for (let part = 0; part < view.props.parts; part++)
    parts.push(Buffer.from(await view.call('read', { part }), 'base64'))
  expect(Buffer.concat(parts).equals(bytes)).toBe(true)
  await expect(view.call('read', { part: -1 })).rejects.toThrow(/no part/)
  writeFileSync(file, 'other')
  await expect(view.call('read', { part: 0 })).rejects.toThrow(/has changed/)
})

test('no path leads out of the folder', async () => {
  const dir = tempDir({ 'in/sub/a': '', 'in/..a': '', 'in-too/a': '' })
  const root = join(dir, 'in')
  symlinkSync(join(dir, 'in-too'), join(root, 'out'), 'junction')
  symlinkSync(join(root, 'sub'), join(root, 'near'), 'junction')
  expect(await resolveInside(root, 'near/a')).toBe(join(root, 'sub', 'a'))
  expect(await resolveInside(root, '..a')).toBe(join(root, '..a'))
  for (const path of ['..', 'out/a', '../in-too/a', '../missing', join(dir, 'in-too')])
    await expect(resolveInside(root, path)).rejects.toMatchObject({ code: 'E_FORBIDDEN' })

  const inside = ['', 'sub', 'sub/a'].map((path) => join(root, path))
  const segment = fc.constantFrom('..', '.', 'in', 'in-too', 'sub', 'out', 'near', 'a')
  await fc.assert(
    fc.asyncProperty(fc.array(segment, { maxLength: 4 }), async (segments) => {
      const real = await resolveInside(root, segments.join('/')).catch(() => root)
      expect(inside).toContain(real)
    }),
    { seed: 1, numRuns: 300 },
  )
})
