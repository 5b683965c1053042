import { join } from 'node:path'
import { inspect } from 'node:util'
import { speak, transcribe } from '@addons/audio'
import { EMBEDDING_POINT, MODEL_LIST_POINT } from '@addons/core/internal'
import { proxyFor } from '@addons/core/internal/address'
import { standard } from '@addons/standard'
import { Wikipedia } from '@addons/standard/wikipedia'
import { testWebSearch } from '@addons/web-search/testkit'
import { getGlobalDispatcher } from 'undici'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { answersJson, says } from '../../../test/support/model-server.js'
import { hasOpenssl, serveAs, startTunnels } from '../../../test/support/proxy.js'
import { openHost } from '../../host/test/hosts.js'
import { Bot } from '../src/addons/telegram/bot.js'

const json = (body) => answersJson(200, body)
const event = (data) => (typeof data === 'string' ? data : `data: ${JSON.stringify(data)}\n\n`)
const ANSWERS = {
  '/chat/completions': (response) =>
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(says('Hello').map(event).join('')),
  '/embeddings': json({ data: [{ index: 0, embedding: [1, 0] }] }),
  '/v1/models': json({ data: [{ id: 'big', display_name: 'Big' }] }),
  '/audio/speech': (response) => response.end('sound'),
  '/audio/transcriptions': json({ text: 'Heard' }),
  '/api.php': json({ batchcomplete: true }),
  '/bot1:a/getMe': json({ ok: true, result: { username: 'bot' } }),
}

async function setUp() {
  const asked = []
  const server = await serveAs('models.test', (request, response) => {
    const [path] = request.url.split('?')
    asked.push(path)
    request.resume().on('end', () => (ANSWERS[path] ?? answersJson(404, {}))(response))
  })
  const env = { OPENAI_BASE_URL: server.url, ANTHROPIC_BASE_URL: server.url }
  const app = await openHost({ builtins: standard, env })
  return { ...server, ...(await startTunnels()), asked, app }
}

const at = (app, point, name) => app.contributions(point).find(({ data }) => data.name === name)
const chat = ({ app }) => app.chat('Hi', { model: 'openai/small' }).result()
const USES = {
  '/chat/completions': chat,
  '/embeddings': ({ app }) =>
    at(app, EMBEDDING_POINT, 'openai').invoke({ model: 'small', texts: ['a'] }),
  '/v1/models': ({ app }) => at(app, MODEL_LIST_POINT, 'anthropic').invoke(),
  '/audio/speech': ({ app }) => speak(app, 'Hi', { provider: 'openai-speech' }),
  '/audio/transcriptions': ({ app }) =>
    transcribe(app, join(tempDir({ 'a.mp3': 'a' }), 'a.mp3'), { provider: 'openai-transcription' }),
  '/api.php': async ({ url }) => {
    const kit = await testWebSearch(Wikipedia, { options: { base_url: url } })
    onTestFinished(() => kit.close())
    await kit.search('tide')
  },
  '/bot1:a/getMe': ({ url }) => new Bot('1:a', url).name(new AbortController().signal),
}

describe.skipIf(!hasOpenssl)('with HTTPS_PROXY', () => {
  test.each(Object.keys(USES))('%s is asked through a tunnel', async (path) => {
    const dispatcher = getGlobalDispatcher()
    const setup = await setUp()
    await USES[path](setup)
    expect(setup.asked).toContain(path)
    expect([...new Set(setup.tunnels)]).toEqual([setup.host])
    expect(getGlobalDispatcher()).toBe(dispatcher)
  })

  test('a host in NO_PROXY is asked directly', async () => {
    const setup = await setUp()
    vi.stubEnv('NO_PROXY', 'example.com, .test')
    expect((await chat(setup)).text).toBe('Hello')
    expect(setup.tunnels).toEqual([])
  })

  test("the proxy's refusal is shown, its password is not, and nothing goes round it", async () => {
    const setup = await setUp()
    vi.stubEnv('HTTPS_PROXY', `http://ada:wrong-word@${setup.address}`)
    const error = await USES['/audio/speech'](setup).catch((thrown) => thrown)
    expect(error.message).toMatch(/proxy.*407/i)
    expect(inspect(error)).not.toContain('wrong-word')
    expect(setup.asked).toEqual([])
  })
})

test.each([
  ['https://a.example', { HTTPS_PROXY: 'p:1', HTTP_PROXY: 'p:2' }, 'http://p:1'],
  ['https://a.example', { HTTP_PROXY: 'p:2' }, 'http://p:2'],
  ['https://a.example', { HTTPS_PROXY: 'p:1', https_proxy: 'https://p' }, 'https://p'],
  ['http://a.example', { HTTPS_PROXY: 'p:1' }, undefined],
  ['http://localhost:11434', { HTTP_PROXY: 'socks5://p' }, undefined],
  ['https://a.example', { HTTP_PROXY: 'p:2', NO_PROXY: '*' }, undefined],
  ['https://a.example', { HTTP_PROXY: 'p:2', NO_PROXY: 'b, *.EXAMPLE' }, undefined],
  ['https://a.example', { HTTP_PROXY: 'p:2', NO_PROXY: 'a.example:443' }, undefined],
  ['https://a.example', { HTTP_PROXY: 'p:2', NO_PROXY: 'a.example:80,ample' }, 'http://p:2'],
  ['http://10.1.2.3:11434', { HTTP_PROXY: 'p:2', NO_PROXY: 'fd00::/8,10.0.0.0/8' }, undefined],
  ['http://192.0.2.1', { HTTP_PROXY: 'p:2', NO_PROXY: '10.0.0.0/8,10.0.0.0/99' }, 'http://p:2'],
  ['http://a.example', { HTTP_PROXY: 'p:2', NO_PROXY: '0.0.0.0/0' }, 'http://p:2'],
])('the proxy for %s with %j is %s', (address, env, proxy) => {
  expect(proxyFor(new URL(address), env)).toBe(proxy)
})
