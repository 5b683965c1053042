import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { addonDir, root, writeFiles } from '../../../test/support/files.js'
import { eventually } from '../../../test/support/time.js'
import { pluginSource } from '../../host/test/hosts.js'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

const top = "import { html } from '@addons/plugin'"

const MINE = `
  this.addView('main', { label: 'Mine', page: 'ui/index.html', props: { text: '</script>' },
    actions: { echo: (args) => args } })
  this.addRoute('POST', '/echo/:id', async (request, { id }) => Response.json(
    { id, url: request.url, headers: [...request.headers], body: await request.text() },
    { headers: { 'Set-Cookie': 'a=b' } }))`

const OTHER = `
  this.addView('talk', { slot: 'chat', html: html\`<h1>Other chat</h1>\`, actions: { secret: () => 1 } })
  this.addRoute('GET', '/secret', () => 1)
  this.addRoute('GET', '/page', () => html\`<h1>Routed</h1>\`)`

const PAGE = `\ufeff<!DOCTYPE html><html><head><script>
  window.first = addons.call('echo', { bytes: Uint8Array.of(1, 255) })
</script><script type="module" src="app.js"></script></head><body><h1>One</h1></body></html>`

async function openWithPlugins() {
  const opened = await openConsole()
  const dir = addonDir(
    { id: 'mine' },
    {
      'index.ts': pluginSource(MINE, { top }),
      'ui/index.html': PAGE,
      'ui/next.html': '<h1>Next</h1>',
      'ui/app.js': 'window.loaded = true',
      '.env': 'KEY=1',
      '.addonignore': 'private.txt',
      'private.txt': 'private',
    },
  )
  const views = [{ id: 'routed', label: 'Routed', path: '/plugins/other/page' }]
  const other = addonDir({ id: 'other', views }, { 'index.ts': pluginSource(OTHER, { top }) })
  await opened.host.install(dir, { enable: true, link: true })
  await opened.host.install(other, { enable: true })
  return { ...opened, dir }
}

async function frameOf(page, title, heading) {
  const element = page.locator(`iframe[title="${title}"]`)
  await element.contentFrame().getByRole('heading', { name: heading }).waitFor()
  return (await element.elementHandle()).contentFrame()
}

test('routes come and go with their plugin, and never get the token', async () => {
  const { host, server, api } = await openWithPlugins()
  const response = await api(`plugins/mine/echo/7?token=${server.token}&a=1`, { json: 'hi' })
  const seen = await response.json()
  expect(seen).toMatchObject({ id: '7', body: '"hi"', url: expect.stringMatching(/7\?a=1$/) })
  expect(JSON.stringify(seen)).not.toContain(server.token)
  expect(response.headers.get('content-security-policy')).toMatch(/^sandbox;/)
  expect(response.headers.has('set-cookie')).toBe(false)
  expect((await fetch(new URL('api/plugins/other/secret', server.url))).status).toBe(401)

  const status = async () =>
    (await (await api('runtime/status')).json()).plugins.find(({ id }) => id === 'mine')
  expect(await status()).toMatchObject({
    loaded: true,
    routes: ['POST /echo/:id'],
    views: [{ id: 'main' }],
  })
  await host.disable('mine')
  expect((await api('plugins/mine/echo/7', { json: 1 })).status).toBe(404)
  expect(await status()).toMatchObject({ loaded: false, routes: [], views: [] })
  await host.enable('mine')
  expect((await api('plugins/mine/echo/7', { json: 1 })).status).toBe(200)
})

test("a key opens only its add-on's selected files, until the add-on is disabled", async () => {
  const { host, server, api } = await openWithPlugins()
  const open = async (path) => (await api(`views/${path}`, { json: {} })).json()
  const get = ({ key }, name) => fetch(new URL(`frames/${key}/${name}`, server.url))
  const view = await open('mine/main')
  const policy = (await get(view, 'ui/index.html')).headers.get('content-security-policy')
  expect(policy).toMatch(/^sandbox allow-scripts allow-forms;.*default-src 'none'/)
  for (const name of ['.env', 'private.txt', 'ui/..%2F.env', 'ui'])
    expect((await get(view, name)).status, name).toBe(404)
  await host.disable('mine')
  expect((await get(view, 'ui/app.js')).status).toBe(404)

  const closed = await open('other/talk')
  expect(await (await api(`views/${closed.key}`, { method: 'DELETE', json: {} })).json()).toEqual(
    {},
  )
  expect((await get(closed, '')).status).toBe(404)

  const routed = await open('other/routed')
  expect(await (await get(routed, '')).text()).toContain('<h1>Routed</h1>')
  writeFiles(host.folders().find(({ id }) => id === 'other').dir, { 'added.js': '1' })
  expect((await get(routed, 'added.js')).ok).toBe(false)
})

describe.skipIf(!hasBrowser)('in a browser', () => {
  test('F38: a first call is answered, and the view reaches nothing but its own add-on', async () => {
    const { host, server, dir, api } = await openWithPlugins()
    const page = await openPage(server, '/views/mine/main')
    let frame = await frameOf(page, 'Mine', 'One')
    expect(await frame.evaluate('first.then(({ bytes }) => [...bytes])')).toEqual([1, 255])
    await frame.waitForFunction('window.loaded')
    expect(await frame.evaluate('addons.props.text')).toBe('</script>')

    const reach = `Promise.all([
      () => parent.sessionStorage.length,
      () => sessionStorage.length,
      () => fetch('/api/runtime/status', { mode: 'no-cors' }),
      () => addons.call('secret'),
      () => addons.fetch('/api/plugins/other/secret'),
      () => addons.fetch('../other/secret'),
      async () => (await addons.fetch('/echo/1', { method: 'POST', body: 'x' })).json(),
    ].map((attempt) => Promise.resolve().then(attempt).then((got) => got.body, () => 'refused')))`
    const expected = [...Array(6).fill('refused'), 'x']
    expect(await frame.evaluate(reach)).toEqual(expected)
    await frame.evaluate("location.href = 'next.html'")
    frame = await frameOf(page, 'Mine', 'Next')
    expect(await frame.evaluate(reach)).toEqual(expected)
    expect((await frame.content()) + frame.url()).not.toContain(server.token)
    const heard = "new Promise((hear) => { addons.on('#', hear); addons.emit('other.x', 5) })"
    expect(await frame.evaluate(heard)).toMatchObject({ topic: 'mine.other.x', data: 5 })

    writeFiles(dir, { 'ui/index.html': '<h1>Two</h1>' })
    await host.reload('mine')
    const key = (await frameOf(page, 'Mine', 'Two')).url().split('/')[4]
    await page.getByRole('link', { name: 'Chat' }).click()
    await frameOf(page, 'talk', 'Other chat')
    await eventually(async () => expect((await api(`views/${key}`)).ok).toBe(false))
    expect(await violations(page)).toEqual([])
  })

  test('the example follows the bus, the theme and the language', async () => {
    const { host, server } = await openConsole()
    await host.install(join(root, 'examples/board'), { enable: true, trust: true })
    const page = await openPage(server)
    const link = page.getByRole('navigation').getByRole('link', { name: 'Board' })
    await link.locator('.lucide-square-kanban').waitFor()
    await host.call('add_task', { title: 'Water <the> plants' })
    await link.getByRole('img', { name: 'New activity' }).click()
    const frame = await frameOf(page, 'Board', 'Board')
    expect(await link.getByRole('img').count()).toBe(0)

    await frame.getByLabel('New task').fill('Call Ada')
    await page.keyboard.press('Enter')
    await frame.getByLabel('Call Ada').click()
    await frame.getByRole('button', { name: 'Clear finished tasks' }).waitFor()
    await host.call('add_task', { title: 'From a model' })
    await frame.getByText('From a model').waitFor()
    expect(await violations(page)).toEqual([])
    expect(await violations(frame)).toEqual([])

    await host.settings.set('app', 'theme', 'light')
    await host.settings.set('app', 'lang', 'pl')
    await frame.getByRole('heading', { name: 'Tablica' }).waitFor()
    await frame.waitForFunction("document.documentElement.dataset.brightness === 'light'")
    const colour = (name) => `getComputedStyle(document.body).getPropertyValue('${name}')`
    expect(await frame.evaluate(colour('--pl-fg'))).toBe(await page.evaluate(colour('--text')))
  })

  test('the frame for untrusted HTML runs nothing, loads nothing and tells its height', async () => {
    const { server } = await openConsole()
    const page = await openPage(server)
    const answered = []
    page.on('response', (response) => answered.push(response.url()))
    await page.evaluate(`new Promise((sized) => {
      addEventListener('message', ({ ports: [port] }) => {
        port.onmessage = ({ data }) => data.height >= 300 && sized()
        port.postMessage({ type: 'html', html: '<h1 style="height:300px">Inert</h1>' +
          '<img src="/probe" onerror="window.ran = true"><meta http-equiv="refresh" content="0;/probe">' })
      })
      document.body.insertAdjacentHTML('afterbegin', '<iframe title="x" sandbox="allow-scripts" src="frames/html">')
    })`)
    const frame = await frameOf(page, 'x', 'Inert')
    await frame.waitForFunction('document.images[0].complete')
    expect(await frame.evaluate('[window.ran, window.addons]')).toEqual([undefined, undefined])
    expect(answered.filter((url) => url.includes('probe'))).toEqual([])
  })
})
