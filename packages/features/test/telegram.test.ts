import { setTimeout as sleep } from 'node:timers/promises'
import { testChannel } from '@addons/features/channels'
import { expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { eventually } from '../../../test/support/time.js'
import { botApi, TOKEN } from './support/bot-api.js'
import { channelHost, gate } from './support/channel-host.js'

async function connected(api, options = {}, settings = {}) {
  const running = await channelHost(options)
  const values = { token: TOKEN, base_url: api.url, allowed_users: '7', ...settings }
  await running.host.settings.update('telegram', values)
  await running.host.enable('telegram')
  return running
}

test('it answers in the topic that asked, splits at 4,096, and waits when told to', async () => {
  const api = await botApi()
  const long = '😀'.repeat(3000)
  const { host } = await connected(api, { answer: () => long })
  const parameters = { retry_after: 0 }
  api.failures.sendMessage.push({ error_code: 429, description: 'Too Many', parameters })
  api.say(undefined, { sticker: {} })
  api.say('hi', { chat: -5, is_topic_message: true, message_thread_id: 3 })
  await eventually(() => expect(api.texts().join('')).toBe(long))
  expect(api.sent).toMatchObject(Array(2).fill({ chat_id: -5, message_thread_id: 3 }))
  await eventually(() => expect(api.updates).toEqual([]))
  expect(await host.conversations.list()).toMatchObject([{ id: 'telegram:-5:3' }])
})

test('a slow turn stays unconfirmed, and holds up no other chat', async () => {
  const api = await botApi()
  const slow = gate()
  const answer = (text) => (text === 'slow' ? slow : text)
  const { asked } = await connected(api, { answer }, { allowed_users: '7, 8' })
  api.say('slow')
  await eventually(() => expect(asked).toEqual(['slow']))
  api.say('quick', { user: 8 })
  await eventually(() => expect(api.texts()).toEqual(['quick']))
  expect(api.updates).toHaveLength(2)
  slow.open('done')
  await eventually(() => expect(api.updates).toEqual([]))
  expect(api.texts()).toEqual(['quick', 'done'])
})

test('two hosts on one home answer each message once, and the second takes over', async () => {
  const api = await botApi()
  const home = await tempDir()
  const underWay = gate()
  const first = await connected(api, { home, answer: (text) => (text === 'b' ? underWay : text) })
  const second = await channelHost({ home, answer: (text) => text })
  for (const text of ['a', 'b', 'c']) api.say(text)
  await eventually(() => expect(first.asked).toEqual(['a', 'b']))
  const closing = first.host.close()
  await sleep(50)
  underWay.open('b')
  await closing
  api.say('d')
  await eventually(() => expect(api.updates).toEqual([]))
  expect(api.texts()).toEqual(['a', 'b', 'c', 'd'])
  expect([first.asked, second.asked]).toEqual([
    ['a', 'b'],
    ['c', 'd'],
  ])
  expect(api.conflicts).toBe(0)
  expect((await second.host.conversations.get('telegram:7')).messages).toHaveLength(8)
})

test('after disable nothing polls or answers, and the message waits for enable', async () => {
  const api = await botApi()
  const slow = gate()
  const { host, asked } = await connected(api, { answer: () => slow })
  api.say('hi')
  await eventually(() => expect(asked).toEqual(['hi']))
  await host.disable('telegram')
  // A request that was sent before the disable reaches the server ahead of this one.
  await fetch(api.url)
  const { requests } = api
  slow.open('late')
  await sleep(1100)
  expect([api.requests, api.sent, api.isPolled()]).toEqual([requests, [], false])
  await host.enable('telegram')
  await eventually(() => expect(api.texts()).toEqual(['late']))
})

test('the token is in no log or test result, even if the server repeats it', async () => {
  const api = await botApi()
  api.failures.getUpdates.push({ error_code: 502, description: `No /bot${TOKEN}/getUpdates` })
  const { host, logs } = await connected(api)
  await eventually(() => expect(logs.join()).toContain('502'))
  expect(await testChannel(host, 'telegram')).toEqual({ ok: true, identity: '@test_bot' })
  await host.settings.set('telegram', 'token', '1:another-made-up-token')
  const outcome = await testChannel(host, 'telegram')
  expect(outcome.error).toContain('Set the option "token" of telegram')
  await eventually(() => expect(logs.join()).toContain('does not know the token'))
  expect(JSON.stringify([logs, outcome])).not.toContain('made-up-token')
})

test('/new begins afresh, also as a group writes it, and the old conversation is kept', async () => {
  const api = await botApi()
  const { host, asked } = await connected(api, { answer: (text) => text })
  for (const text of ['a', '/new@Test_Bot', 'b', '/new@other_bot']) api.say(text)
  await eventually(() => expect(api.texts()).toHaveLength(4))
  expect(asked).toEqual(['a', 'b', '/new@other_bot'])
  expect(await host.conversations.list()).toMatchObject([
    { id: 'telegram:7', title: 'b' },
    { id: expect.stringMatching(/^telegram:7~/), title: 'a' },
  ])
})

test("an admitted sender's photo is attached, and they are told what became of it", async () => {
  const api = await botApi()
  const { host, asked } = await connected(api, { answer: () => 'Hm.' })
  await host.settings.set('app', 'vision_models', 'other/model')
  const jpeg = Buffer.from([0xff, 0xd8, 0xff, 0xe0])
  api.files = { large: jpeg, heic: Buffer.from('\0\0\0\x18ftypheic') }
  const photo = [{ file_id: 'small' }, { file_id: 'large' }]
  api.say(undefined, { photo, user: 9 })
  api.say(undefined, { photo, caption: 'What is it?' })
  api.say(undefined, { document: { file_id: 'heic', file_name: 'IMG_1.HEIC' } })
  api.say(undefined, { document: { file_id: 'huge' } })
  await eventually(() => expect(api.texts()).toHaveLength(3))
  expect(api.texts()).toEqual([
    expect.stringMatching(/^Hm\.\n\n.*did not see photo\.jpg/),
    expect.stringMatching(/^IMG_1\.HEIC is not a PNG/),
    expect.stringContaining('could not fetch'),
  ])
  expect([asked.length, api.downloads]).toEqual([1, 2])
  const [key] = await host.store.blobKeys('conversation-images/telegram:7/')
  expect(Buffer.from(await host.store.getBlob(key))).toEqual(jpeg)
})
