import { once } from 'node:events'
import { channels } from '@addons/features/channels'
import { testHost } from '@addons/features/testkit'
import { BasePlugin } from '@addons/plugin'
import { fromStartStop, splitMessage } from '@addons/plugin/channels'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { eventually } from '../../../test/support/time.js'
import { channelHost, gate } from './support/channel-host.js'

const pluginWith = (adapter, declare = () => {}) =>
  class extends BasePlugin {
    constructor() {
      super()
      this.addChannel(adapter)
      declare(this)
    }
  }

/** A chat service in memory. */
function room(declare) {
  const connections = []
  const sent = []
  const adapter = {
    validate: () => 'the room',
    async run(connection) {
      connections.push(connection)
      await once(connection.signal, 'abort')
    },
  }
  async function say(text, fields) {
    await eventually(() => expect(connections.at(-1).signal.aborted).toBe(false))
    const reply = (part) => sent.push(part)
    return connections.at(-1).receive({ text, userId: 'ada', channelId: 'x', reply, ...fields })
  }
  return { Plugin: pluginWith(adapter, declare), connections, sent, say }
}

async function opened(source, options) {
  const running = await channelHost(options)
  await running.host.add(source, { manifest: { id: 'room' } })
  await running.host.settings.set('room', 'allowed_users', 'ada')
  return running
}

test('nobody is admitted by default, and the log has the line that admits them', async () => {
  const { Plugin, say, sent } = room()
  const { host, logs, asked } = await channelHost()
  await host.add(Plugin, { manifest: { id: 'room' } })
  expect([await say('hi'), await say('hi')]).toEqual(['refused', 'refused'])
  await host.settings.set('room', 'allowed_users', 'ada')
  expect(await say('hi')).toBe('answered')
  for (const userId of ['bo', '*']) expect(await say('no', { userId })).toBe('refused')
  expect(logs).toEqual([
    'Refused a message from "ada". To allow them, add that id to allowed_users.\nSet the option "allowed_users" of room to "ada".',
    'Refused a message from "bo". To allow them, add that id to allowed_users.\nSet the option "allowed_users" of room to "ada,bo".',
    'Refused a message from "*". To allow them, add that id to allowed_users.',
  ])
  expect([asked, sent]).toEqual([['hi'], ['re: hi']])
})

test('a reply says when earlier messages were summarised', async () => {
  const { Plugin, say, sent } = room()
  const { host } = await opened(Plugin, { answer: () => 'Noted.' })
  await host.settings.set('app', 'context_window', 1000)
  for (let turn = 0; turn < 3; turn++) await say('word '.repeat(250))
  expect(sent).toEqual(['Noted.', 'Noted.', expect.stringMatching(/^Noted\.\n\n\(.*summary/)])
})

test('the turns of one conversation are queued, and others go on', async () => {
  const { Plugin, say, sent } = room()
  const slow = gate()
  const { host } = await opened(Plugin, { answer: (text) => (text === '1' ? slow : text) })
  await say('0')
  const queued = [say('1'), say('2')]
  await say('other', { channelId: 'y' })
  slow.open('1')
  await Promise.all(queued)
  expect(sent).toEqual(['0', 'other', '1', '2'])
  const { messages } = await host.conversations.get('room:x')
  expect(messages.map(({ content }) => content).join('')).toBe('001122')
})

test("a message's id counts within its conversation, and an empty one not at all", async () => {
  const { Plugin, say } = room()
  await opened(Plugin)
  const receipts = []
  for (const [channelId, id] of [
    ['x', '1'],
    ['y', '1'],
    ['x', null],
    ['x', null],
    ['x', ''],
    ['x', ''],
  ])
    receipts.push(await say('hi', { channelId, id }))
  expect(receipts).toEqual(Array(6).fill('answered'))
  expect(await say('hi', { id: '1' })).toBe('repeated')
})

test('a failed turn gets an apology, and only the log has the cause', async () => {
  const { Plugin, say, sent } = room()
  const { logs } = await opened(Plugin, { answer: () => Promise.reject(new Error('no credit')) })
  expect(await say('hi')).toBe('failed')
  expect(sent).toEqual([expect.stringMatching(/^Sorry(?!.*credit)/)])
  expect(logs.join()).toContain('no credit')
})

test('a sender whose message does not fit the model hears of /new', async () => {
  const { Plugin, say, sent } = room()
  const { logs } = await opened(Plugin, { defaults: { model: 'echo/test', context_window: 2048 } })
  expect(await say('word '.repeat(5000))).toBe('failed')
  expect(await say('/new')).toBe('answered')
  expect(sent).toEqual([expect.stringMatching(/shorter.*\/new/), 'This is a new conversation.'])
  expect(logs.join()).toContain('context window of echo/test')
})

test('a secret that the model repeats is masked', async () => {
  const { Plugin, say, sent } = room((plugin) => plugin.addOption('key', 'text', { secret: true }))
  const { host } = await opened(Plugin, { answer: () => 'It is sesame-123.' })
  await host.settings.set('room', 'key', 'sesame-123')
  await say('What is the key?')
  expect(sent).toEqual(['It is ********.'])
})

test.each([
  [undefined, 0],
  [() => true, 1],
])('a destructive call runs only if the app approves (%#)', async (approve, runs) => {
  const run = vi.fn(() => 'gone')
  const { Plugin, say } = room((plugin) => plugin.addCmd('wipe', { effect: 'destructive', run }))
  const host = await testHost(Plugin, { approve, options: { allowed_users: '*' } })
  onTestFinished(() => host.close())
  host.script([{ calls: [{ name: 'wipe' }] }, 'ok'])
  expect(await say('wipe it')).toBe('answered')
  expect(run).toHaveBeenCalledTimes(runs)
})

test('a crashed adapter is run again, with growing waits', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  onTestFinished(() => vi.useRealTimers())
  const run = vi.fn(() => Promise.reject(new Error('down')))
  const host = await testHost(pluginWith({ run }), { clock: vi })
  await host.until(() => run.mock.calls.length)
  await host.advance(7500)
  const waits = host.takeErrors().map(({ message }) => /in (\d+) s: down/.exec(message)[1])
  expect(waits).toEqual(['1', '2', '4', '8'])
  await host.disable(host.id)
  await host.advance(10_000)
  expect(run).toHaveBeenCalledTimes(4)
  await host.close()
})

test.each(['class', 'instance'])('a %s reconnects when its settings change', async (form) => {
  const { Plugin, say, connections } = room()
  const { host } = await opened(form === 'class' ? Plugin : new Plugin())
  await say('hi')
  await host.settings.set('room', 'allowed_users', 'bo')
  expect(await say('hi')).toBe('refused')
  expect(connections.filter(({ signal }) => !signal.aborted)).toHaveLength(1)
})

test('it connects once a required option is set', async () => {
  const { Plugin, say } = room((plugin) => plugin.addOption('key', 'text', { required: true }))
  const { host, logs } = await opened(Plugin)
  await eventually(() => expect(logs.join()).toContain('Set the option "key" of room'))
  await host.settings.set('room', 'key', 'k')
  expect(await say('hi')).toBe('answered')
})

test('without background() nothing connects, but the button tests it', async () => {
  const { Plugin, connections } = room()
  const { host, logs } = await opened(Plugin, { features: [channels()] })
  await host.settings.press('room', 'test_connection')
  await eventually(() => expect(logs).toEqual(['The connection works: the room']))
  expect(connections).toEqual([])
})

test('a channel with start, stop and send is served too', async () => {
  const channel = { chunkLimit: 4, start: vi.fn(), stop: vi.fn(), send: vi.fn() }
  const host = await testHost(pluginWith(fromStartStop(channel)), {
    options: { allowed_users: 'ada' },
  })
  const [receive] = await host.until(() => channel.start.mock.lastCall)
  host.script(['one two'])
  await receive({ text: 'hi', userId: 'ada', channelId: 'x' })
  expect(channel.send.mock.calls.flat()).toEqual([
    { channelId: 'x', text: 'one ' },
    { channelId: 'x', text: 'two' },
  ])
  await host.close()
  expect(channel.stop).toHaveBeenCalledOnce()
})

test('slips fail at once', () => {
  const run = async () => {}
  expect(() => new (pluginWith({}))()).toThrow('no run()')
  expect(() => new (pluginWith({ run, chunk_limit: 5 }))()).toThrow('unknown field')
  expect(() => new (pluginWith({ run, chunkLimit: -1 }))()).toThrow('chunkLimit')
  expect(() => fromStartStop({ start: run, stop: run })).toThrow('no send()')
})

test('splitting loses nothing, and never cuts a character', () => {
  expect(splitMessage('one two\nsix ten', 12)).toEqual(['one two\n', 'six ten'])
  const character = fc.constantFrom('a', ' ', '\r\n', '😀', 'e\u0301', '🇵🇱', '👨‍👩‍👧')
  const visible = (text) =>
    [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment.trim()).filter(Boolean)
  const property = (characters, limit) => {
    const parts = splitMessage(characters.join(''), limit)
    expect(parts.filter((part) => part.length > limit)).toEqual([])
    expect(parts.flatMap(visible)).toEqual(visible(characters.join('')))
  }
  const texts = fc.array(character, { size: 'medium' })
  fc.assert(fc.property(texts, fc.integer({ min: 8, max: 30 }), property), { seed: 1 })
})
