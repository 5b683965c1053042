import { format } from 'node:util'
import { BasePlugin, Event } from '@addons/plugin'
import { standard } from '@addons/standard'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { DONE, delta, says, startScripted } from '../../../test/support/model-server.js'
import { allText, openHost, pluginDir } from '../../host/test/hosts.js'

const KEY = 'sk-"live"-0123456789'

async function withEcho(key, options = {}) {
  const heard = []
  class Echo extends BasePlugin {
    key = this.addOption('key', 'text', { secret: true, env: 'KEY' })

    constructor() {
      super()
      const params = [{ name: 'text', type: 'str' }]
      this.addCmd('fill', { params, run: ({ text }) => text.replaceAll('$', this.key.value) })
      this.addCmd('show', {
        run: () => ({
          rows: [{ [this.key.value]: 1, api_key: this.key.value }],
          bytes: Uint8Array.of(1),
        }),
      })
      this.addCmd('relay', { run: () => this.host.call('show') })
      for (const name of [Event.TOOL_OUTPUT_RENDER, Event.CTX_END])
        this.on(name, ({ data, ctx }) => heard.push({ data, results: ctx.results }))
    }
  }
  const host = await openHost({ ...options, env: { KEY: key, ...options.env } })
  await host.add(Echo, { manifest: { id: 'echo' } })
  const fill = async (text) => (await host.runToolCall({ name: 'fill', arguments: { text } })).text
  return { host, heard, fill }
}

test('a secret in a result reaches no model, listener or stored conversation', async () => {
  const tool_calls = [
    { index: 0, id: 'one', type: 'function', function: { name: 'show', arguments: '{}' } },
  ]
  const asks = [delta({ tool_calls }), delta({}, 'tool_calls'), DONE]
  const { url, requests } = await startScripted(asks, says('Done'))
  const home = tempDir()
  const { host, heard } = await withEcho(KEY, {
    home,
    builtins: standard,
    env: { OPENAI_BASE_URL: url },
  })
  const turn = await host.chat('Show it', { model: 'openai/some', conversation: 'one' }).result()
  for (const text of [
    ...[requests, heard, turn].map((one) => JSON.stringify(one)),
    allText(home),
  ]) {
    expect(text).toContain('********')
    expect(text).not.toContain('0123456789')
  }
})

test('only the app’s own call gets it', async () => {
  const { host } = await withEcho(KEY, { intercept: [(_call, next) => next()] })
  const masked = { rows: [{ '********': 1, api_key: '********' }], bytes: Uint8Array.of(1) }
  expect((await host.call('show')).rows[0].api_key).toBe(KEY)
  expect(await host.call('relay')).toEqual(masked)
  for (const caller of ['mcp', 'schedule', 'model'])
    expect(await host.call('show', {}, { caller })).toEqual(masked)
})

test('a file in base64 is not ruined where a short secret occurs in it', async () => {
  const data = 'Qx7z'.repeat(1000)
  const { host } = await withEcho('Qx7z', { intercept: [async () => ({ data })] })
  expect(await host.call('show', {}, { caller: 'mcp' })).toEqual({ data })
})

test('it is masked before a result is cut', async () => {
  const { fill } = await withEcho(KEY, { defaults: { max_result_chars: 16 } })
  expect(await fill(`$${' and so on'.repeat(20)}`)).not.toContain('sk-')
})

test.each(['ollama', 'EMPTY', 'placeholder', '1234'])(
  'the key %s is masked only where it is named as one',
  async (key) => {
    const { host, fill } = await withEcho(key)
    expect(await fill('Run $ pull, or ask $.')).toBe(`Run ${key} pull, or ask ${key}.`)
    expect(await fill('Bearer $ ?api_key=$ {"token": "$"} db://me:$@host')).not.toContain(key)
    expect((await host.call('relay')).rows).toEqual([{ [key]: 1, api_key: '********' }])
  },
)

test.each(['hunter2', 'abcdefghijklmnop', '493817'])(
  'the key %s is masked anywhere',
  async (key) => {
    const { fill } = await withEcho(key)
    expect(await fill('Run $ pull')).toBe('Run ******** pull')
  },
)

test('what an installed add-on prints is masked, and the app’s console is not touched', async () => {
  const printed = []
  const spies = ['log', 'error', 'dir', 'table'].map((name) =>
    vi.spyOn(console, name).mockImplementation((...args) => printed.push(format(...args))),
  )
  onTestFinished(() => spies.forEach((spy) => void spy.mockRestore()))
  const host = await openHost({ env: { KEY } })
  const body = `const key = this.addOption('key', 'text', { secret: true, env: 'KEY' })
    this.addCmd('print', { run() {
      console.log('%d left', 3)
      console.error('With %s', key.value)
      console.dir({ key: key.value })
      console.table([key.value])
    } })`
  await host.install(pluginDir({ id: 'printer' }, body), { enable: true })
  await host.call('print')
  console.log(KEY)
  expect(printed).toEqual(['3 left', 'With ********', "{ key: '********' }", "[ '********' ]", KEY])
})

test('the secret of an add-on that has not been used yet is masked too', async () => {
  const options = { home: tempDir(), env: { KEY } }
  const first = await openHost(options)
  const holds = "this.addOption('key', 'text', { secret: true, env: 'KEY' })"
  const echoes = `this.addCmd('echo', { run: () => ${JSON.stringify(KEY)} })`
  await first.install(pluginDir({ id: 'holder' }, holds), { enable: true })
  await first.install(pluginDir({ id: 'reader' }, echoes), { enable: true })
  await first.close()
  const host = await openHost(options)
  expect(await host.call('echo', {}, { caller: 'mcp' })).toBe('********')
})
