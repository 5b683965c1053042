import { existsSync, readFileSync } from 'node:fs'
import { chatCommands } from '@addons/features/chat-commands'
import { createHost, Event } from '@addons/host'
import { BaseLoader, createReader } from '@addons/loader'
import { BasePlugin } from '@addons/plugin'
import { standard } from '@addons/standard'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { llamaServer, startLlama } from '../../../test/support/model-server.js'
import { PROVIDERS, startProvider } from '../../../test/support/providers/index.js'

const jpeg = (mark, size = 30) =>
  Buffer.concat([Buffer.from(`\xff\xd8\xff${mark}`, 'latin1')], size)
const photo = (mark = 'cat', size = undefined) => ({ name: `${mark}.jpg`, data: jpeg(mark, size) })
const has = (request, mark) => JSON.stringify(request.body).includes(jpeg(mark).toString('base64'))

async function open(service, options = {}) {
  const host = await createHost({ builtins: standard, log: () => {}, ...options })
  onTestFinished(() => host.close())
  await host.settings.update(service.provider, service.options)
  await host.enable(service.provider)
  await host.settings.set('app', 'model', service.model)
  /** Takes a turn in the conversation "one", and gives its notices. */
  const say = async (message, ...attachments) => {
    const notices = []
    for await (const part of host.chat(message, { conversation: 'one', attachments }))
      if (part.type === 'notice') notices.push(part.text)
    return notices
  }
  return { host, say }
}
const start = (name = 'chat', options = {}) =>
  startProvider(name, { otherwise: () => 'Fine.', ...options })

describe('a picture', () => {
  test.each(PROVIDERS.filter((name) => name !== 'deepseek'))(
    'reaches %s, and again in a turn of another host',
    async (name) => {
      const service = await start(name)
      const home = tempDir()
      const first = await open(service, { home })
      expect(await first.say('What is it?', { ...photo(), mime: 'text/plain' })).toEqual([])
      await first.host.close()
      const { host, say } = await open(service, { home })
      await say('And its colour?')
      expect(service.requests.map((request) => has(request, 'cat'))).toEqual([true, true])
      const { messages, title } = await host.conversations.get('one')
      expect(title).toBe('What is it?')
      expect(messages[0]).toEqual({
        role: 'user',
        content: expect.stringMatching(/^What is it\?\n\[Image \w+: cat\.jpg\]$/),
      })
      await host.conversations.images('one/two').set('other', jpeg('dog'))
      await host.conversations.delete('one')
      expect(await host.store.blobKeys('conversation-images/')).toEqual([
        'conversation-images/one/two/other',
      ])
    },
  )

  test.each(PROVIDERS)('is refused at most once by a text-only model of %s', async (name) => {
    const service = await start(name, { vision: false })
    const { say } = await open(service)
    expect(await say('Look', photo())).toEqual([expect.stringMatching(/cat\.jpg: it cannot see/)])
    expect(await say('Well?')).toEqual([])
    expect(await say('Look', photo('dog'))).toEqual([expect.stringContaining('dog.jpg')])
    expect(service.refusals.length).toBeLessThan(2)
  })

  test.skipIf(!llamaServer)('does not stop a real llama-server that has no vision', async () => {
    const options = { api_base: (await startLlama()).url }
    const { say } = await open({ provider: 'openai', model: 'openai/tiny', options })
    expect(await say('Look', photo())).toEqual([expect.stringMatching(/cat\.jpg: it cannot see/)])
    expect(await say('Well?')).toEqual([])
  })

  test('that was left out does not keep the summary from being stored', async () => {
    const service = await start('deepseek', { window: 4000 })
    const { host, say } = await open(service)
    await say('Look', photo())
    for (let turn = 0; turn < 6; turn++) await say('word '.repeat(600))
    expect((await host.conversations.get('one')).fit.summary).toBe('Fine.')
  })

  test('is described once for a model that cannot see, and a later model still sees it', async () => {
    const [blind, eye] = [await start('deepseek'), await start('anthropic')]
    const { host, say } = await open(blind)
    await host.settings.update('anthropic', eye.options)
    await host.enable('anthropic')
    await host.settings.set('app', 'image_describe_model', eye.model)
    eye.say('A tabby')
    expect(await say('Look', photo())).toEqual([expect.stringContaining('given a description')])
    await say('Well?')
    expect(eye.requests).toHaveLength(1)
    expect(blind.requests.at(-1).body.messages[0].content).toContain('A tabby')
    await host.chat('And you?', { conversation: 'one', model: eye.model }).result()
    expect(has(eye.requests[1], 'cat')).toBe(true)
  })

  test('that is refused is left out for good, and the others are still sent', async () => {
    const service = await start()
    const { say } = await open(service)
    await say('Look', photo())
    service.say({ refuse: 'You uploaded an unsupported image. Please make sure it is valid.' })
    expect(await say('Look', photo('bad'))).toEqual([expect.stringContaining('bad.jpg')])
    await say('Look', photo('dog'))
    const last = service.requests.at(-1)
    expect(['cat', 'bad', 'dog'].map((mark) => has(last, mark))).toEqual([true, false, true])
    expect(service.refusals).toHaveLength(1)
  })

  test('is sent again after a refusal that does not name it', async () => {
    const service = await start()
    const { say } = await open(service)
    service.say({ refuse: 'Bad request.' })
    expect(await say('Look', photo())).toHaveLength(1)
    await say('Well?')
    expect(service.requests.map((request) => has(request, 'cat'))).toEqual([true, false, true])
  })

  test("of a phone's size is taken, and the oldest gives way when a request is full", async () => {
    const service = await start()
    const { say } = await open(service)
    expect(await say('Look', photo('cat', 12e6))).toEqual([])
    expect(await say('Look', photo('dog', 12e6))).toEqual([expect.stringContaining('no room')])
    expect(['cat', 'dog'].map((mark) => has(service.requests[1], mark))).toEqual([false, true])
  })
})

describe('attachments', () => {
  const file = (name, text) => ({ name, data: Buffer.from(text, 'latin1') })

  test('are read by a loader or as text, and listeners can reword the message', async () => {
    const service = await start()
    const { host, say } = await open(service)
    const seen = {}
    class Shouter extends BaseLoader {
      extensions = ['loud']
      get() {
        return createReader((path) => {
          seen.path = path
          return [{ text: readFileSync(path, 'utf8').toUpperCase() }]
        })
      }
    }
    class Listener extends BasePlugin {
      constructor() {
        super()
        this.on(Event.INPUT_BEFORE, ({ data }) => {
          seen.files = data.multimodal_ctx.attachments
          data.value = 'Reworded'
        })
      }
    }
    await host.add(Shouter, { manifest: { id: 'shouter' } })
    await host.add(Listener, { manifest: { id: 'listener' } })
    await say('Read', file('../a.loud', 'hello'), { name: 'b.xyz', data: btoa('world') }, photo())
    expect(JSON.stringify(service.requests[0].body)).toMatch(/HELLO.*world.*Reworded/)
    expect(has(service.requests[0], 'cat')).toBe(true)
    expect(seen.files[2]).toMatchObject({ name: 'cat.jpg', mime: 'image/jpeg' })
    expect(existsSync(seen.path)).toBe(false)
  })

  test.each([
    ['E_MEDIA_INVALID', file('IMG_1', '\0\0\0\x18ftypheic')],
    ['E_MEDIA_INVALID', file('a.png', 'not one')],
    ['E_LOADER_MISSING', file('a.bin', '\0\x01\xfe')],
    ['E_FILE_UNREADABLE', file('blank', ' ')],
    ['E_ARGUMENTS_INVALID', { name: 'a.txt', data: 'Plain words.' }],
    ['E_TOO_LARGE', photo('big', 20 * 2 ** 20)],
  ])('that cannot be used fail with %s, before anything is stored', async (code, bad) => {
    const host = await createHost()
    onTestFinished(() => host.close())
    const turn = host.chat('Look', { conversation: 'one', attachments: [photo(), bad] })
    await expect(turn.result()).rejects.toMatchObject({ code })
    expect(await host.conversations.list()).toEqual([])
    expect(await host.store.blobKeys('conversation-images/')).toEqual([])
  })
})

describe('/new', () => {
  test('begins afresh, and the old conversation stays whole with its pictures', async () => {
    const service = await start()
    const { host, say } = await open(service, { home: tempDir() })
    await say('Look', photo())
    await host.conversations.append('one', [{ role: 'assistant', content: 'x'.repeat(70_000) }])
    const before = await host.conversations.get('one')
    await say(' /New ')
    await say('/new')
    await say('Hello')
    expect(service.requests[1].body.messages).toEqual([{ role: 'user', content: 'Hello' }])
    const others = (await host.conversations.list()).filter(({ id }) => id !== 'one')
    expect(others).toHaveLength(1)
    const [{ id }] = others
    expect(await host.conversations.get(id)).toEqual({ ...before, id })
    await host.conversations.delete('one')
    await host.chat('Again', { conversation: id }).result()
    expect(has(service.requests[2], 'cat')).toBe(true)
  })

  test('loses no message that is added while the conversation moves', async () => {
    const { host } = await open(await start())
    const add = (content) => host.conversations.append('one', [{ role: 'user', content }])
    await add('a')
    await Promise.all([host.conversations.archive('one'), add('b'), add('c')])
    const all = await Promise.all(
      (await host.conversations.list()).map(({ id }) => host.conversations.get(id)),
    )
    expect(all.flatMap(({ messages }) => messages.map(({ content }) => content)).sort()).toEqual([
      'a',
      'b',
      'c',
    ])
  })

  test("leaves an add-on's own command within reach", async () => {
    const { host } = await open(await start(), { features: [chatCommands()] })
    class Tickets extends BasePlugin {
      constructor() {
        super()
        this.addChatCommand('new', { description: 'File one', run: () => 'Filed.' })
      }
    }
    await host.add(Tickets, { manifest: { id: 'tickets' } })
    const reply = async (text) => (await host.chat(text, { conversation: 'one' }).result()).text
    expect([await reply('/new'), await reply('/new bug'), await reply('/tickets:new')]).toEqual([
      'This is a new conversation.',
      'Filed.',
      'Filed.',
    ])
  })
})
