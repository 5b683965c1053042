import { Wikipedia } from '@addons/standard/wikipedia'
import { testWebSearch } from '@addons/web-search/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { startSite } from '../../../test/support/web-server.js'

/** A wiki that answers 429 once for each of `waits`. */
async function openWiki(waits, contact = '') {
  const agents = []
  const { url } = await startSite((_url, response) => {
    agents.push(response.req.headers['user-agent'])
    if (waits.length === 0) return { batchcomplete: true }
    return response.writeHead(429, { 'retry-after': waits.shift() }).end()
  })
  const kit = await testWebSearch(Wikipedia, { options: { base_url: url, contact } })
  onTestFinished(() => kit.close())
  return { agents, search: () => kit.search('tide') }
}

test.each([
  ['', '@addons/standard'],
  ['ada@example.com', 'ada@example.com'],
  ['Zoë (ops)', 'Zo%C3%AB \\(ops\\)'],
])('the contact %j is in the User-Agent', async (contact, sent) => {
  const { agents, search } = await openWiki([], contact)
  await search()
  expect(agents.map((agent) => agent.replace(/[\d.]+/, 'n'))).toEqual([`Addons/n (${sent})`])
})

test('a 429 is tried again, after seconds or at a date', async () => {
  const { agents, search } = await openWiki(['0', new Date(0).toUTCString()])
  expect(await search()).toEqual([])
  expect(agents).toHaveLength(3)
})

test.each([
  [['0', '0', '0'], 'status 429'],
  [['120'], 'Wait 120 s'],
])('the waits %j end in an error that names the contact', async (waits, message) => {
  const { agents, search } = await openWiki([...waits])
  await expect(search()).rejects.toMatchObject({
    code: 'E_SEARCH_FAILED',
    message: expect.stringContaining(message),
    fixes: [{ action: 'set', option: 'contact' }],
  })
  expect(agents).toHaveLength(waits.length)
})
