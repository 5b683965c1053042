import { gzipSync } from 'node:zlib'
import { hostMatcher, isPublicAddress } from '@addons/core/internal/address'
import { testPlugin } from '@addons/plugin/testkit'
import { WebSearch } from '@addons/standard/web-search'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startSite } from '../../../test/support/web-server.js'
import { fetchPage } from '../src/web/fetch-page.js'

const refused = { code: 'E_ADDRESS_REFUSED' }
const serving = (type, body, headers = {}) =>
  startSite((_url, response) =>
    response.writeHead(200, { 'content-type': type, ...headers }).end(body),
  )
const redirecting = (location) =>
  startSite((_url, response) => response.writeHead(302, { location }).end())

async function reader(options = {}, app = {}) {
  const kit = await testPlugin(WebSearch, { id: 'web-search', options, app })
  onTestFinished(() => kit.close())
  return (url, offset?) => kit.call('web_read', { url, offset })
}

// These addresses are only classified. Nothing connects to them.
describe('the address check', () => {
  test.each(
    `0.0.0.0 127.0.0.1 127.1 2130706433 0x7f.0.0.1 0177.0.0.1 10.0.0.1 172.31.255.255 192.168.0.1
     169.254.169.254 100.64.0.1 192.0.0.192 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
     :: ::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 fe80::1 fe80::1%eth0 fec0::1 fd00::1 ff02::1
     64:ff9b::a00:1 64:ff9b:1::808:808 2002:a00:1:: 2001::1 2001:db8::1 example.com`.split(/\s+/),
  )('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false))

  test.each(['8.8.8.8', '172.32.0.1', '2606:4700::1111', '::ffff:8.8.8.8', '64:ff9b::808:808'])(
    '%s is public',
    (address) => expect(isPublicAddress(address)).toBe(true),
  )

  test('a listed host matches whole, on its own port if it has one', () => {
    const listed = hostMatcher(['Wiki.LAN', 'docs.lan:80', '[0::1]:3000'])
    expect([listed('wiki.lan', 1), listed('docs.lan', 80), listed('::1', 3000)]).not.toContain(
      false,
    )
    expect([listed('a.wiki.lan', 1), listed('docs.lan', 81), listed('::1', 80)]).not.toContain(true)
    for (const entry of ['http://a', '*.lan', 'a:99999'])
      expect(() => hostMatcher([entry])).toThrow(entry)
  })
})

describe('the guard', () => {
  test.each(['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'])(
    'by default it refuses %s without connecting',
    async (host) => {
      const site = await startSite(() => 'secret')
      let connections = 0
      site.server.on('connection', () => connections++)
      await expect((await reader())(`http://${host}:${site.port}/`)).rejects.toMatchObject(refused)
      expect(connections).toBe(0)
    },
  )

  test('it checks a redirect, which is followed once both hosts or all are allowed', async () => {
    const second = await startSite(() => '<title>Second</title><p>secret')
    const first = await redirecting(second.url)
    const read = async (options) => (await reader(options))(first.url)
    await expect(read({ allowed_hosts: first.host })).rejects.toMatchObject(refused)
    expect([first.requests.length, second.requests.length]).toEqual([1, 0])
    const page = { url: `${second.url}/`, title: 'Second', text: 'secret', total_chars: 6 }
    expect(await read({ allowed_hosts: `${first.host}, ${second.host}` })).toEqual(page)
    expect(await read({ allow_private: true })).toEqual(page)
  })

  test.each(['data:text/plain,hi', 'not an address'])('it refuses %s', async (url) => {
    await expect(fetchPage(url)).rejects.toMatchObject({ code: 'E_SOURCE_INVALID' })
  })
})

describe('fetching', () => {
  const get = (site, options = {}) => fetchPage(site.url, { allowPrivate: [site.host], ...options })

  test.each([
    ['text/plain; charset=windows-1252', Buffer.from([0x80, 0xe9]), '€é'],
    [
      'text/html',
      Buffer.from('<meta charset=iso-8859-2>\xbf', 'latin1'),
      '<meta charset=iso-8859-2>ż',
    ],
    ['text/plain', '<meta charset=iso-8859-2>ż', '<meta charset=iso-8859-2>ż'],
    ['Text/Plain', '\ufeffż', 'ż'],
    ['text/plain', Buffer.from('\ufeffżółw', 'utf16le'), 'żółw'],
    ['image/png', 'png', undefined],
  ])('case %#: %s is decoded as declared', async (type, body, text) => {
    expect((await get(await serving(type, body))).text).toBe(text)
  })

  test('the size limit counts what is decompressed', async () => {
    const body = gzipSync(Buffer.alloc(2 ** 21))
    const site = await serving('text/plain', body, { 'content-encoding': 'gzip' })
    await expect(get(site, { maxBytes: 2 ** 20 })).rejects.toMatchObject({ code: 'E_TOO_LARGE' })
  })

  test('a body that never ends times out, or is cancelled', async () => {
    const site = await startSite((_url, response) => void response.write('a'))
    await expect(get(site, { timeoutMs: 50 })).rejects.toMatchObject({ code: 'E_TIMEOUT' })
    const signal = AbortSignal.timeout(20)
    await expect(get(site, { signal })).rejects.toMatchObject({ code: 'E_CANCELLED' })
  })

  test.each(['/', 'data:text/plain,hi'])('a redirect to %s fails', async (location) => {
    await expect(get(await redirecting(location))).rejects.toMatchObject({
      code: 'E_DOWNLOAD_FAILED',
    })
  })
})

test('F35: the parts of a long page fit the result limit and join up, from one download', async () => {
  const text = 'a😀😀'.repeat(500)
  const site = await serving('text/plain', text)
  const read = await reader({ allowed_hosts: site.host }, { max_result_chars: 604 })
  const parts = [await read(site.url)]
  while (parts.at(-1).next_offset) parts.push(await read(site.url, parts.at(-1).next_offset))
  expect(parts.map((part) => part.text).join('')).toBe(text)
  expect(
    parts.every((part) => part.text.isWellFormed() && JSON.stringify(part).length <= 604),
  ).toBe(true)
  expect(site.requests).toHaveLength(1)
  await expect(read(site.url, 9999)).rejects.toMatchObject({ code: 'E_ARGUMENTS_INVALID' })
})
