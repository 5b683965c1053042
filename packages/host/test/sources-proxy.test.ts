import dns from 'node:dns'
import { once } from 'node:events'
import { createServer, get } from 'node:http'
import { inspect } from 'node:util'
import { expect, onTestFinished, test, vi } from 'vitest'
import { serve } from '../../../test/support/archives.js'
import { openHost } from './hosts.js'
import { catalogText, entry } from './support/catalogs.js'

/** A proxy that forwards plain requests to `origin` alone, and refuses tunnels. */
async function startProxy(origin) {
  const seen = []
  const note = ({ method, url, headers }) =>
    seen.push([method, url, headers['proxy-authorization']])
  const server = createServer((request, response) => {
    note(request)
    get(origin + new URL(request.url).pathname, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
  }).on('connect', (request, socket) => {
    note(request)
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
  })
  return { seen, address: `ada:hunter2@127.0.0.1:${server.address().port}` }
}

async function setUp() {
  const local = await serve(({ url }, response) =>
    url === '/moved.json'
      ? response.writeHead(302, { location: '/addons.json' }).end()
      : response.end(
          catalogText(entry({ path: undefined, url: 'https://example.com/sample.zip' })),
        ),
  )
  // Loopback is never proxied, so the server also goes by a name that only this test resolves.
  const origin = local.replace('127.0.0.1', 'catalog.test')
  const { lookup } = dns
  const spy = vi
    .spyOn(dns, 'lookup')
    .mockImplementation((_name, ...rest) => lookup('127.0.0.1', ...rest))
  onTestFinished(() => spy.mockRestore())
  async function find(env, url = `${origin}/moved.json`) {
    const { catalogs } = await openHost({ env })
    await catalogs.add(url)
    return catalogs.find('sample')
  }
  return { origin, local, find, ...(await startProxy(local)) }
}

const basic = `Basic ${btoa('ada:hunter2')}`

test('a download goes through HTTP_PROXY, unless NO_PROXY names its host', async () => {
  const { origin, find, seen, address } = await setUp()
  await find({ HTTP_PROXY: `http://${address}`, NO_PROXY: 'example.com,catalog.test' })
  await find({ HTTPS_PROXY: `http://${address}` })
  expect(seen).toEqual([])
  await find({ http_proxy: address })
  expect(seen).toEqual([
    ['GET', `${origin}/moved.json`, basic],
    ['GET', `${origin}/addons.json`, basic],
  ])
})

test.each(['127.0.0.1', 'localhost'])('%s is reached without the proxy', async (name) => {
  const { local, find, seen, address } = await setUp()
  const url = `${local.replace('127.0.0.1', name)}/moved.json`
  await find({ HTTP_PROXY: address }, url)
  expect(seen).toEqual([])
})

test('https asks HTTPS_PROXY for a tunnel, and no error has its password', async () => {
  const { origin, find, seen, address } = await setUp()
  const url = `${origin.replace('http', 'https')}/addons.json`
  const failure = (HTTPS_PROXY) => find({ HTTPS_PROXY }, url).catch((error) => error)
  const errors = [await failure(`http://${address}`), await failure('http://ada:hunter2#@host:x')]
  expect(seen).toEqual([['CONNECT', new URL(origin).host, basic]])
  expect(errors).toMatchObject([
    { code: 'E_DOWNLOAD_FAILED', message: expect.stringMatching(/proxy.*403/i) },
    { code: 'E_SETTING_INVALID', message: expect.stringContaining('HTTPS_PROXY') },
  ])
  expect(inspect(errors)).not.toContain('hunter2')
})
