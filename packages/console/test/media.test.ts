import { createConsole } from '@addons/console'
import { media } from '@addons/features/media'
import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { expect, onTestFinished, test } from 'vitest'

test('saved media is served under the base path, by its signature alone', async () => {
  const host = await createHost({ features: [media()] })
  const app = createConsole(host, { basePath: '/addons' })
  onTestFinished(() => app.close().then(() => host.close()))
  const plugin = new (class Painter extends BasePlugin {})()
  await host.add(plugin, { manifest: { id: 'painter' } })
  const { url } = await plugin.saveMedia(Buffer.from('0123456789'), 'video/mp4')
  const get = (path, init?) => app.fetch(new Request(`http://localhost/addons/${path}`, init))

  const part = await get(url, { headers: { range: 'bytes=2-4' } })
  expect([part.status, await part.text()]).toEqual([206, '234'])
  expect((await get(url, { method: 'HEAD' })).headers.get('content-length')).toBe('10')
  expect((await get(url.replace(/\?.*/, `?token=${app.token}`))).status).toBe(404)
})
