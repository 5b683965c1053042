import { readdirSync } from 'node:fs'
import { background } from '@addons/features/background'
import { media, mediaHandler, readMedia } from '@addons/features/media'
import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'

const DAY = 86_400_000
const bytes = new TextEncoder().encode('0123456789')
afterEach(() => void vi.useRealTimers())

async function open(options = {}) {
  const host = await createHost({ features: [media()], ...options })
  onTestFinished(() => host.close())
  const plugin = new (class Painter extends BasePlugin {})()
  await host.add(plugin, { manifest: { id: 'painter' } })
  const get = (url, init?, tenant = host) =>
    mediaHandler(tenant)(new Request(`http://localhost/${url}`, init))
  return { host, get, save: (...args) => plugin.saveMedia(...args) }
}

test('a saved file is announced, and its link outlasts a restart', async () => {
  const home = tempDir()
  const { host, save } = await open({ home })
  const heard = []
  host.bus.on('media.saved', ({ data }) => heard.push(data))
  const saved = await save(bytes, 'Audio/WAV; rate=8000', { prompt: 'Hum' })
  expect(saved.url).toMatch(/^media\/\w+\.wav\?sig=\w+$/)
  await expect.poll(() => heard).toEqual([{ ...saved, mime: 'audio/wav', plugin: 'painter' }])
  await host.close()
  const again = await open({ home })
  expect(await (await again.get(saved.url)).text()).toBe('0123456789')
  expect(await readMedia(again.host, saved.url)).toMatchObject({ meta: { prompt: 'Hum' } })
})

test('every bad name or signature gets the same 404', async () => {
  const { host, get, save } = await open()
  const { url } = await save(bytes, 'image/png')
  const answers = await Promise.all([
    get(url.replace(/\?.*/, '')),
    get(url.slice(0, -1)),
    get(url.replace(/sig=.*/, `sig=${'0'.repeat(32)}`)),
    get(url.replace('.png', '.html')),
    get(url.replace('media/0', 'media/f')),
    get('media/key'),
    get(url, {}, await host.tenant('alice')),
  ])
  const seen = await Promise.all(answers.map(async (one) => `${one.status} ${await one.text()}`))
  expect([...new Set(seen)]).toEqual([expect.stringMatching(/^404 /)])
})

test.each([
  ['bytes=2-4', 206, '234', 'bytes 2-4/10'],
  ['bytes=-2', 206, '89', 'bytes 8-9/10'],
  ['bytes=8-99', 206, '89', 'bytes 8-9/10'],
  ['bytes=10-', 416, '', 'bytes */10'],
  ['lines=1-2', 200, '0123456789', null],
])('the range %s gives %i', async (range, ...expected) => {
  const { get, save } = await open()
  const answer = await get((await save(bytes, 'video/mp4')).url, { headers: { range } })
  expect([answer.status, await answer.text(), answer.headers.get('content-range')]).toEqual(
    expected,
  )
})

test.each([
  ['image/svg+xml', 'image/svg+xml'],
  ['text/html', 'application/octet-stream'],
  ['text/javascript', 'application/octet-stream'],
])('%s is a sandboxed download', async (mime, served) => {
  const { get, save } = await open()
  expect(Object.fromEntries((await get((await save(bytes, mime)).url)).headers)).toMatchObject({
    'content-type': served,
    'content-disposition': 'attachment',
    'content-security-policy': expect.stringMatching(/^sandbox;/),
  })
})

test('a link expires with the retention, and the next save deletes its file', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const home = tempDir()
  const { host, get, save } = await open({ home })
  await host.settings.set('app', 'media_retention_days', 2)
  const old = await save(bytes, 'image/png')
  vi.setSystemTime(Date.now() + DAY)
  expect((await get(old.url)).status).toBe(200)
  vi.setSystemTime(Date.now() + DAY + 1000)
  expect((await get(old.url)).status).toBe(404)
  const { id } = await save(bytes, 'image/png')
  const files = readdirSync(home, { recursive: true }).join()
  expect([files.includes(old.id), files.includes(id)]).toEqual([false, true])
})

test('the leading host deletes expired files with no save', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] })
  const { host, save } = await open({ features: [media(), background()] })
  await save(bytes, 'image/png')
  expect(await host.store.keys('media/files/')).toHaveLength(1)
  vi.setSystemTime(Date.now() + 30 * DAY)
  vi.advanceTimersByTime(DAY / 24)
  await expect.poll(() => host.store.keys('media/files/')).toEqual([])
})

test('what cannot be saved is refused, and leaves nothing', async () => {
  const { host, save } = await open()
  for (const args of [
    ['a.png', 'image/png'],
    [bytes, 'png'],
    [bytes, 'image/png', 'note'],
  ]) {
    await expect(save(...args)).rejects.toMatchObject({ code: 'E_MEDIA_INVALID' })
  }
  const large = new Uint8Array(64 * 1024 ** 2 + 1)
  await expect(save(large, 'video/mp4')).rejects.toMatchObject({ code: 'E_TOO_LARGE' })
  expect(await host.store.keys('media/')).toEqual([])
})
