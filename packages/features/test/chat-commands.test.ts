import { listChatCommands } from '@addons/features/chat-commands'
import { testHost } from '@addons/features/testkit'
import { BasePlugin } from '@addons/plugin'
import { expect, onTestFinished, test } from 'vitest'

const plugin = (commands) =>
  class extends BasePlugin {
    constructor() {
      super()
      for (const [name, run] of Object.entries(commands))
        this.addChatCommand(name, { description: `Does ${name}`, run })
    }
  }

async function open(commands, options = {}) {
  const host = await testHost(plugin(commands), options)
  onTestFinished(() => host.close())
  return host
}

test('a returned text is the reply: no model is needed, and none ever reads it', async () => {
  const host = await open({ echo: (rest) => `<${rest}>` }, { app: { model: '' } })
  const parts = []
  for await (const part of host.chat('/Echo a\r\nb ', { conversation: 'one' })) parts.push(part)
  expect(parts).toMatchObject([
    { type: 'text', text: '<a\r\nb>' },
    { type: 'finish', reason: 'stop' },
  ])
  expect(await host.conversations.get('one')).toBeUndefined()
  expect(host.requests).toEqual([])
  expect(host.commands()).toEqual([])
})

test.each([
  ['/review this', 'Review: this'],
  ['/pass on', '/pass on'],
  ['/review/notes.txt is gone', '/review/notes.txt is gone'],
  ['/etc is full', '/etc is full'],
  ['try /review', 'try /review'],
  ['/constructor', '/constructor'],
])('%s reaches the model as %s', async (input, content) => {
  const host = await open({ review: (rest) => ({ prompt: `Review: ${rest}` }), pass: () => {} })
  const { requests } = await host.play(input, ['Fine'])
  expect(requests[0].messages.at(-1)).toEqual({ role: 'user', content })
})

test('clashing names stay reachable, until their add-on is disabled', async () => {
  const others = { second: plugin({ who: () => 'second' }) }
  const host = await open({ who: () => 'first' }, { others })
  const names = listChatCommands(host).map(({ name }) => name)
  expect(names).toEqual(['who', 'second:who'])
  expect((await host.play('/who', [])).text).toBe('first')
  expect((await host.play('/second:who', [])).text).toBe('second')
  await host.disable('second')
  expect((await host.play('/second:who', ['The model'])).text).toBe('The model')
})

test("a failure is the turn's, and cancelling reaches the command", async () => {
  const stop = new AbortController()
  const host = await open({
    bad: () => Promise.reject(new Error('No luck')),
    odd: () => 7,
    wait: () => new Promise(() => stop.abort()),
  })
  for (const input of ['/bad', '/odd'])
    await expect(host.play(input, [])).rejects.toMatchObject({ addon: host.id })
  expect((await host.play('/wait', [], { signal: stop.signal })).reason).toBe('cancelled')
  expect(host.requests).toEqual([])
})

test('a command whose add-on lacks a setting says so, and its text goes to no model', async () => {
  class Unset extends plugin({ login: () => 'In' }) {
    token = this.addOption('token', 'text', { required: true })
  }
  const host = await open({}, { others: { unset: Unset } })
  await expect(host.play('/login me', [])).rejects.toMatchObject({ code: 'E_SETTING_MISSING' })
})

test('a name with a slash fails at load', async () => {
  await expect(open({ '/x': () => '' })).rejects.toMatchObject({ code: 'E_DECLARATION_INVALID' })
})

test('a secret in a returned prompt does not reach the model', async () => {
  class Keyed extends BasePlugin {
    key = this.addOption('key', 'text', { secret: true, value: 'sk-0123456789' })

    constructor() {
      super()
      const run = () => ({ prompt: `Explain ${this.key.value}` })
      this.addChatCommand('explain', { description: 'Explains', run })
    }
  }
  const host = await testHost(Keyed)
  onTestFinished(() => host.close())
  const { requests } = await host.play('/explain', ['Fine'])
  expect(requests[0].messages.at(-1).content).toBe('Explain ********')
})
