import { request } from 'node:http'
import { createConsole } from '@addons/console'
import { describe, expect, test } from 'vitest'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

test('answers 401 without its token for all but its static files', async () => {
  const { server, api } = await openConsole()
  const status = async (path, init?) => (await fetch(new URL(path, server.url), init)).status
  expect([await status('/'), (await api('appearance')).status]).toEqual([200, 200])
  for (const path of [
    '/api/appearance',
    '/api/events',
    '/api/nothing',
    '/api/appearance?token=wrong',
  ]) {
    expect(await status(path), path).toBe(401)
  }
  expect(await status('/assets/..%2f..%2fpackage.json')).toBe(404)
})

test('refuses another Origin or Host, token or not', async () => {
  const { server, api } = await openConsole()
  for (const Origin of ['http://example.com', 'http://127.0.0.1:1', 'null']) {
    expect((await api('appearance', { headers: { Origin } })).status, Origin).toBe(403)
  }
  expect(
    (await api('appearance', { headers: { Origin: new URL(server.url).origin } })).status,
  ).toBe(200)
  const response = await new Promise((resolve) =>
    request(server.url, { headers: { Host: 'example.com' } }, resolve).end(),
  )
  expect(response.resume().statusCode).toBe(403)
})

test('takes a request with no body, or with one of unknown length', async () => {
  const { api } = await openConsole()
  const chunked = { method: 'POST', body: new Blob(['{}']).stream(), duplex: 'half' }
  for (const init of [{ method: 'DELETE' }, chunked])
    expect((await api('nothing', init)).status).toBe(404)
})

test("can be mounted under a path and a name of the app's", async () => {
  const { host } = await openConsole()
  const mounted = createConsole(host, {
    basePath: '/admin',
    token: 'secret',
    allowedHosts: ['app.example'],
  })
  const get = (path) => mounted.fetch(new Request(`http://app.example${path}`))
  expect((await get('/admin?token=secret')).headers.get('location')).toBe('/admin/?token=secret')
  expect(await (await get('/admin/')).text()).toContain('./assets/')
  expect([
    (await get('/admin/api/appearance?token=secret')).status,
    (await get('/admin/api/appearance')).status,
  ]).toEqual([200, 401])
  await mounted.close()
})

describe.skipIf(!hasBrowser)('in a browser', () => {
  test('opens on the add-ons, takes the token out of the address, and survives a reload', async () => {
    const { server } = await openConsole()
    const page = await openPage(server, '/')
    await page.waitForURL(/\/#\/addons$/)
    await page.reload()
    await page.getByRole('link', { name: 'Add-ons' }).waitFor()
    expect(await violations(page)).toEqual([])
  })

  test('says what to do without a token', async () => {
    const { server } = await openConsole()
    const page = await openPage({ url: new URL('/', server.url) })
    expect(await page.getByRole('alert').textContent()).toContain('with its token')
  })
})
