import { Searxng } from '@addons/standard/searxng'
import { Wikipedia } from '@addons/standard/wikipedia'
import { checkContract, testWebSearch, webSearchContract } from '@addons/web-search/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { hasSearx, startSearx, startSite, startWiki } from '../../../test/support/web-server.js'

const TITLES = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `tide-${number}`)
const sample = { query: 'tide', nothing: 'volcano' }
const opener = (Engine, base_url) => () =>
  testWebSearch(Engine, { id: 'engine', options: { base_url } })

async function open(Engine, base) {
  const kit = await opener(Engine, base)()
  onTestFinished(() => kit.close())
  return kit
}

describe.skipIf(!hasSearx)('with the real searx', () => {
  test('searxng keeps the contract, and counts an offset across pages', async () => {
    const pages = TITLES.map((title) => ({ title, url: `https://example.com/${title}` }))
    const { url } = await startSearx(pages)
    await checkContract(webSearchContract, opener(Searxng, url), sample)
    const kit = await open(Searxng, `${url}/search/`)
    expect(await kit.search('tide', { offset: 4 })).toEqual(pages.slice(4).map(({ url }) => url))
  }, 60_000)
})

describe('searxng', () => {
  test('says how to set it up', async () => {
    await expect((await open(Searxng, undefined)).search('a')).rejects.toMatchObject({
      fixes: [{ action: 'set', addon: 'engine', option: 'base_url' }],
    })
  })

  test('explains the 403 of a server that has no json format', async () => {
    const site = await startSite((_url, response) => response.writeHead(403).end())
    await expect((await open(Searxng, site.url)).search('a')).rejects.toMatchObject({
      message: expect.stringContaining('403'),
      hint: expect.stringContaining('search.formats'),
    })
  })

  test('failed engines are not taken for an empty result', async () => {
    const site = await startSite(() => ({ results: [], unresponsive_engines: [['a', 'timeout']] }))
    await expect((await open(Searxng, site.url)).search('a')).rejects.toThrow('a (timeout)')
  })

  test('keeps only web pages, stops at a repeated page, and sends no redirecting bang', async () => {
    const results = [{ url: 'magnet:?xt=1' }, {}, { url: 'https://example.com/' }]
    const site = await startSite(() => ({ results }))
    const kit = await open(Searxng, site.url)
    expect(await kit.search('!!g c++ & a!!')).toEqual(['https://example.com/'])
    expect(site.requests.map((url) => url.searchParams.get('q'))).toEqual(
      Array(2).fill('g c++ & a!!'),
    )
  })
})

describe('wikipedia, on a stand-in', () => {
  test('keeps the contract, and gives results by rank', async () => {
    const { url } = await startWiki(TITLES)
    await checkContract(webSearchContract, opener(Wikipedia, `${url}/w`), sample)
    const kit = await open(Wikipedia, `${url}/w/api.php`)
    expect(await kit.search('tide')).toEqual(TITLES.map((title) => `${url}/wiki/${title}`))
  })

  test.each([
    [{ error: { code: 'busy', info: 'Search is too busy' } }, 'Search is too busy'],
    [{ hello: 1 }, "not MediaWiki's"],
    ['<p>Welcome', 'not a JSON object'],
  ])('the answer %j is an error', async (answer, message) => {
    const site = await startSite(() => answer)
    await expect((await open(Wikipedia, site.url)).search('a')).rejects.toThrow(message)
  })
})
