import { BasePlugin, html } from '@addons/plugin'
import { testPlugin } from '@addons/plugin/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { eventually } from '../../../test/support/time.js'

async function kitOf(declare) {
  const kit = await testPlugin(() => {
    const plugin = new BasePlugin()
    declare(plugin)
    return plugin
  })
  onTestFinished(() => kit.close())
  return kit
}

test('each opening has its own state, and ends with a release or a restart', async () => {
  const kit = await kitOf((plugin) => {
    plugin.addOption('word', 'text')
    plugin.addView('count', {
      label: 'Count',
      open() {
        let count = 0
        const actions = { add: () => html`<b>${++count}</b>`, read: () => count }
        return { html: html`none`, props: { step: 1 }, actions }
      },
    })
  })
  expect(kit.views()).toEqual([{ name: 'count', label: 'Count' }])
  const [first, second] = [await kit.view('count'), await kit.view('count')]
  await first.call('add')
  expect([first.html, first.props, await second.call('read')]).toEqual(['<b>1</b>', { step: 1 }, 0])
  await expect(first.call('constructor')).rejects.toMatchObject({ code: 'E_NOT_FOUND' })
  await first.release()
  await expect(first.call('read')).rejects.toMatchObject({ code: 'E_VIEW_CLOSED' })
  await kit.set('word', 'new')
  await expect(second.call('read')).rejects.toMatchObject({ code: 'E_VIEW_CLOSED' })
})

test('routes get parameters and bodies, and stream until the reader leaves', async () => {
  const cancel = vi.fn()
  const kit = await kitOf((plugin) => {
    plugin.addRoute('PUT', '/items/:id/*', async (request, params) =>
      Response.json({ params, body: await request.text() }, { status: 201 }),
    )
    plugin.addRoute('DELETE', '/', () => {})
    const start = (stream) => stream.enqueue(Uint8Array.of(7))
    plugin.addRoute('GET', '/feed', () => new Response(new ReadableStream({ start, cancel })))
  })
  const put = await kit.fetch('/items/a%2Fb/c/d', { method: 'PUT', body: 'żółw' })
  expect(put.status).toBe(201)
  expect(await put.json()).toEqual({ params: { id: 'a/b', '*': 'c/d' }, body: 'żółw' })
  expect((await kit.fetch('/', { method: 'DELETE' })).status).toBe(204)
  await expect(kit.fetch('/items/1')).rejects.toMatchObject({ code: 'E_NOT_FOUND' })
  const reader = (await kit.fetch('/feed')).body.getReader()
  expect((await reader.read()).value).toEqual(Uint8Array.of(7))
  await reader.cancel()
  await eventually(() => expect(cancel).toHaveBeenCalled())
})

test('a body past the limit is refused before the rest is read', async () => {
  const kit = await kitOf((plugin) => plugin.addRoute('PUT', '/', () => {}))
  const mebibyte = new Uint8Array(2 ** 20)
  let sent = 0
  const pull = (stream) => (++sent > 64 ? stream.close() : stream.enqueue(mebibyte))
  const init = { method: 'PUT', body: new ReadableStream({ pull }), duplex: 'half' }
  await expect(kit.fetch('/', init)).rejects.toMatchObject({ code: 'E_TOO_LARGE' })
  expect(sent).toBeLessThan(40)
})

test('slips in views and routes fail loudly', async () => {
  for (const declare of [
    (plugin) => plugin.addView('a', { lable: 'A', page: 'a.html' }),
    (plugin) => plugin.addView('a', {}),
    (plugin) => plugin.addRoute('get', '/a', () => {}),
    (plugin) => plugin.addRoute('GET', '/a/{id}', () => {}),
  ])
    await expect(kitOf(declare)).rejects.toMatchObject({ code: 'E_DECLARATION_INVALID' })
  const kit = await kitOf((plugin) => {
    plugin.addView('text', { html: '<b>' })
    plugin.addView('outside', { page: '../a.html' })
  })
  for (const id of ['text', 'outside'])
    await expect(kit.view(id)).rejects.toMatchObject({ code: 'E_VIEW_INVALID' })
})
