import { createHmac } from 'node:crypto'
import { expect, test } from 'vitest'
import { eventually } from '../../../test/support/time.js'
import { channelHost } from './support/channel-host.js'

const SECRET = 'a-made-up-secret-of-a-test'
const HELLO = '{ "text": "zażółć", "user_id": "ada" }'

function signed(body, { secret = SECRET, age = 0 } = {}) {
  const timestamp = String(Math.floor(Date.now() / 1000) - age)
  const digest = createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex')
  const headers = { 'x-addons-timestamp': timestamp, 'x-addons-signature': `sha256=${digest}` }
  return { method: 'POST', headers, body }
}

async function listening(settings = {}) {
  const running = await channelHost()
  const values = { secret: SECRET, port: 0, allowed_users: 'ada', ...settings }
  await running.host.settings.update('webhook-channel', values)
  await running.host.enable('webhook-channel')
  const url = () => eventually(() => /^Listening on (.*)/.exec(running.logs.at(-1))[1])
  return { ...running, url }
}

test('it answers a signed message once, on loopback, until it is disabled', async () => {
  const { host, logs, asked, url } = await listening()
  const first = await url()
  expect(new URL(first).hostname).toBe('127.0.0.1')
  const request = signed(HELLO)
  expect(await (await fetch(first, request)).json()).toEqual({ text: 're: zażółć' })
  expect((await fetch(first, request)).status).toBe(409)
  await host.disable('webhook-channel')
  await expect(fetch(first, signed(HELLO, { age: 9 }))).rejects.toThrow()
  logs.length = 0
  await host.enable('webhook-channel')
  request.headers['x-addons-signature'] = request.headers['x-addons-signature'].toUpperCase()
  expect((await fetch(await url(), request)).status).toBe(409)
  expect(asked).toEqual(['zażółć'])
})

test('a bad request is refused before the model sees it', async () => {
  const { asked, url } = await listening()
  const address = await url()
  for (const [status, request] of [
    [405, {}],
    [401, { method: 'POST', body: HELLO }],
    [401, signed(HELLO, { secret: 'another' })],
    [401, { ...signed(HELLO), body: `${HELLO} ` }],
    [401, signed(HELLO, { age: 400 })],
    [401, signed(HELLO, { age: -400 })],
    [400, signed('{')],
    [400, signed('{"text":"hi"}')],
    [403, signed('{"text":"hi","user_id":"bo"}')],
    [413, signed('x'.repeat(300_000))],
  ])
    expect((await fetch(address, request)).status).toBe(status)
  expect(asked).toEqual([])
})

test('it does not listen with a short secret', async () => {
  const { logs } = await listening({ secret: 'tiny' })
  await eventually(() => expect(logs.join()).toContain('fewer than 16 characters'))
  expect(logs.join()).not.toContain('Listening')
})
