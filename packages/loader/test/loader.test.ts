import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BaseLoader, createReader } from '@addons/loader'
import { checkContract, loaderContract, testLoader } from '@addons/loader/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'

const plain = (path) => [{ text: readFileSync(path, 'utf8') }]
const loader = (fields = {}) =>
  class extends BaseLoader {
    constructor() {
      super()
      Object.assign(this, { extensions: ['note'] }, fields)
    }
    get() {
      return createReader(plain)
    }
  }
const note = () => join(tempDir({ 'a.note': 'hello' }), 'a.note')

async function open(source, options = {}) {
  const kit = await testLoader(source, { id: 'sample', ...options })
  onTestFinished(() => kit.close())
  return kit
}

test('initArgs become options, and getArgs gives their values', async () => {
  const kit = await open(
    loader({
      initArgs: { timeout: 30, ratio: 1, tags: ['a'], links: false },
      initArgsTypes: { ratio: 'float' },
      get() {
        return createReader(() => [{ text: 'x', metadata: this.getArgs() }])
      },
    }),
    { options: { ratio: '0.5', tags: 'b, c,' } },
  )
  const [{ metadata }] = await kit.load(note())
  expect(metadata).toEqual({
    timeout: 30,
    ratio: 0.5,
    tags: ['b', 'c'],
    links: false,
    file_name: 'a.note',
  })
  await expect(kit.set('timeout', 'soon')).rejects.toThrow('whole number')
})

test('setArgs stores values, and refuses an unknown name', async () => {
  const instance = new (loader({ initArgs: { tags: [] } }))()
  const kit = await open(instance)
  await instance.setArgs({ tags: ['x', 'y'] })
  expect(kit.get('tags')).toBe('x, y')
  await expect(instance.setArgs({ tag: 1 })).rejects.toMatchObject({ code: 'E_SETTING_UNKNOWN' })
})

test.each([
  [{ extensions: [] }, 'does not fit'],
  [{ extensions: 'note' }, 'not a list'],
  [{ type: ['files'] }, 'cannot be "files"'],
  [{ urls: ['https://'] }, 'no web loader'],
  [{ initArgs: { size: 1 }, initArgsLabels: { sise: 'Size' } }, 'unknown field "sise"'],
  [{ initArgs: { size: 1 }, initArgsTypes: { size: 'number' } }, 'cannot be "number"'],
])('the slip %j fails at load', async (fields, message) => {
  await expect(open(loader(fields))).rejects.toThrow(message)
})

test('a web loader shapes its arguments, names its source, and can refuse attachments', async () => {
  const kit = await open(
    loader({
      type: ['web'],
      extensions: [],
      urls: ['ticket://'],
      prepareArgs: ({ url, lang }) => [url.slice(9), lang],
      getExternalId: ({ url }) => url.toLowerCase(),
      get: () => ({ loadData: async (id, lang) => [{ text: `${id} in ${lang}` }] }),
    }),
  )
  expect(await kit.load('ticket://A7', { args: { lang: 'pl' } })).toEqual([
    { text: 'A7 in pl', metadata: { external_id: 'ticket://a7' } },
  ])
  await expect(kit.load('ticket://A7', { attachment: true })).rejects.toThrow('as an attachment')
})

test('a loader for one site gets no address of another that begins alike', async () => {
  const get = () => createReader((url) => [{ text: url }])
  const kit = await open(loader({ type: ['web'], extensions: [], urls: ['https://a.test'], get }))
  for (const rest of ['', '/1', '?q', ':8443/1'])
    expect(await kit.load(`https://a.test${rest}`)).toHaveLength(1)
  for (const rest of ['.b.test/', 'er/', '@b.test/', ':1@b.test/'])
    await expect(kit.load(`https://a.test${rest}`)).rejects.toMatchObject({
      code: 'E_LOADER_MISSING',
    })
})

test('a file: URL that names no file is refused with a code', async () => {
  const kit = await open(loader())
  await expect(kit.load('file:///a%2Fb.note')).rejects.toMatchObject({ code: 'E_FILE_UNREADABLE' })
})

test('a reader from createReader gives LlamaIndex documents', async () => {
  const { Document } = await import('@llamaindex/core/schema')
  const [document] = await createReader(plain).loadData(note())
  expect(document).toBeInstanceOf(Document)
  expect(document.getText()).toBe('hello')
})

let count = 0
test.each([
  ['gives the text', () => [{ text: 'other' }]],
  ['other than documents', () => ['hello']],
  ['the same each time', () => [{ text: `hello ${count++}` }]],
  ['whatever its name', (path) => (path.endsWith('.note') ? plain(path) : [])],
])('the contract fails a wrong loader: %s', async (message, read) => {
  const start = () => testLoader(loader({ get: () => createReader(read) }), { id: 'sample' })
  const sample = { source: note(), text: 'hello' }
  await expect(checkContract(loaderContract, start, sample)).rejects.toThrow(message)
})
