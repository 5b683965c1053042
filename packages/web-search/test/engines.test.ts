import { BaseWebSearch } from '@addons/web-search'
import { checkContract, testWebSearch, webSearchContract } from '@addons/web-search/testkit'
import { expect, onTestFinished, test } from 'vitest'

const URLS = [1, 2, 3, 4, 5].map((number) => `https://example.com/tide-${number}`)
const sample = { query: 'tide', nothing: 'volcano' }
const matching = (query) => URLS.filter((url) => url.includes(query))
const engine =
  (search, members = {}) =>
  () =>
    Object.assign(new (class extends BaseWebSearch {})(), { search, ...members })

async function open(source, options = {}) {
  const kit = await testWebSearch(source, { id: 'tides', ...options })
  onTestFinished(() => kit.close())
  return kit
}

const check = (search) =>
  checkContract(webSearchContract, () => testWebSearch(engine(search), { id: 'tides' }), sample)

test('a right engine keeps the contract', async () => {
  const search = (query, limit, offset) => matching(query).slice(offset, offset + limit)
  await expect(check(search)).resolves.toBeUndefined()
})

test.each([
  ['an offset skips', (query) => matching(query)],
  ['finding nothing', (_query, _limit, offset) => URLS.slice(offset)],
  ['a smaller limit', (query, limit) => matching(query).slice(-limit)],
  ['punctuation', (query, _limit, offset) => matching(decodeURI(query)).slice(offset)],
])('a wrong engine fails the case "%s"', async (name, search) => {
  await expect(check(search)).rejects.toThrow(name)
})

test('an engine written as the specification has it works', async () => {
  const asked = []
  class Ported extends BaseWebSearch {
    initOptions() {
      this.plugin.addOption('key', 'text', { value: '', secret: true })
    }
    isConfigured(commands) {
      asked.push(commands)
      return Boolean(this.plugin.getOptionValue('key'))
    }
    getConfigMessage() {
      return 'Set a key.'
    }
    search() {
      return [URLS[0], ...URLS]
    }
  }
  const kit = await open(Ported)
  expect(kit.kernel.slots.get('tides').declaration.eager).toBe(false)
  await expect(kit.search('a')).rejects.toMatchObject({
    code: 'E_SETTING_MISSING',
    hint: 'Set a key.',
  })
  await kit.set('key', 'a-long-key')
  expect(await kit.search('a', { limit: 2 })).toEqual(URLS.slice(0, 2))
  expect(asked[0]).toEqual([{ cmd: 'web_search', params: { query: 'a', limit: 10, offset: 0 } }])
})

test.each([[null], [[{ url: URLS[0] }]], [['/tide']], [['javascript:1']], [[`${URLS[0]}\nmore`]]])(
  'the result %j is refused',
  async (result) => {
    const kit = await open(engine(() => result))
    await expect(kit.search('a')).rejects.toMatchObject({ code: 'E_SEARCH_FAILED' })
  },
)

test.each([
  [' '],
  ['a'.repeat(2001)],
  ['a', { limit: 0 }],
  ['a', { limit: 101 }],
  ['a', { offset: -1 }],
])('bad request %# is refused', async (query, range = {}) => {
  const kit = await open(engine(() => URLS))
  await expect(kit.search(query, range)).rejects.toMatchObject({ code: 'E_ARGUMENTS_INVALID' })
})

test.each([
  ['has no search()', class extends BaseWebSearch {}],
  ['search_engine', engine(() => [], { type: ['serch_engine'] })],
  ['init_options() would never', engine(() => [], { init_options() {} })],
])('a slip fails at load: %s', async (message, source) => {
  await expect(open(source)).rejects.toThrow(message)
})
