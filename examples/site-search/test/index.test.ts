import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { type TestContext, test } from 'node:test'
import { checkContract, testWebSearch, webSearchContract } from '@addons/web-search/testkit'
import { SiteSearch } from '../src/index.js'

const PAGES = ['tides', 'tide-tables', 'tide-mills', 'tide-pools', 'winds'].map((name) => ({
  url: `https://example.com/${name}`,
}))

/** Starts a stand-in for the index, and gives a function that opens the engine on it. */
async function setUp(t: TestContext, api_key = 'right-key') {
  const server = createServer(async (request, response) => {
    const { q, limit, offset } = (await json(request)) as {
      q: string
      limit: number
      offset: number
    }
    const hits = PAGES.filter(({ url }) => url.includes(q)).slice(offset, offset + limit)
    const status = request.headers.authorization === 'Bearer right-key' ? 200 : 403
    response.writeHead(status, { connection: 'close' }).end(JSON.stringify({ hits }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close())
  const index_url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/indexes/pages`
  return () => testWebSearch(SiteSearch, { options: { index_url, api_key } })
}

test('keeps the contract of search engines', async (t) => {
  await checkContract(webSearchContract, await setUp(t), { query: 'tide', nothing: 'volcano' })
})

test('finds a page', async (t) => {
  const kit = await (await setUp(t))()
  t.after(() => kit.close())
  assert.deepEqual(await kit.search('wind'), ['https://example.com/winds'])
})

test('a wrong key is an error, and not an empty result', async (t) => {
  const kit = await (await setUp(t, 'wrong-key'))()
  t.after(() => kit.close())
  await assert.rejects(kit.search('wind'), { code: 'E_SEARCH_FAILED' })
})
