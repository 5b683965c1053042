// Whole turns through the standard add-ons, against servers that refuse what the real ones refuse.
import { join } from 'node:path'
import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { standard } from '@addons/standard'
import { describe, expect, onTestFinished, test } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import {
  answersJson,
  LLAMA_CALLS,
  llamaServer,
  startLlama,
  startScripted,
} from '../../../test/support/model-server.js'
import { PROVIDERS, startProvider } from '../../../test/support/providers/index.js'
import { THOUGHT } from '../../../test/support/providers/service.js'

class Weather extends BasePlugin {
  constructor() {
    super()
    this.addCmd('get_current_weather', {
      params: [
        { name: 'city', required: true, enum: ['Oslo', 'Lima'] },
        { name: 'metric', type: 'bool' },
      ],
      run: ({ city }) => `Sunny in ${city}`,
    })
  }
}

const weather = (city, id?) => ({ name: 'get_current_weather', arguments: { city }, id })

async function open(home = tempDir()) {
  const host = await createHost({ home, builtins: standard, env: {} })
  onTestFinished(() => host.close())
  await host.add(Weather, { manifest: { id: 'weather' } })
  /** One turn of the stored conversation, at this server. */
  async function ask({ provider, options, model }, message, more = {}) {
    await host.settings.reset(provider)
    await host.settings.update(provider, options)
    return host.chat(message, { model, conversation: 'c', system: 'Be brief.', ...more }).result()
  }
  return { host, ask }
}

const sent = (server, index = -1) => JSON.stringify(server.requests.at(index).body)

/** A turn of two steps with calls, the first with two at once. Nothing may be refused on the way. */
async function turnWithTools(ask, server) {
  const text = `Sunny everywhere, says ${server.model}.`
  server.say(
    { text: 'I will look.', calls: [weather('Oslo'), weather('Lima')] },
    { calls: [weather('Oslo')] },
    text,
  )
  const result = await ask(server, 'How is the weather?')
  expect(server.refusals).toEqual([])
  expect(result).toMatchObject({ text, reason: 'stop', usage: { outputTokens: 27 } })
  expect(result.calls.map((call) => call.result)).toEqual([
    'Sunny in Oslo',
    'Sunny in Lima',
    'Sunny in Oslo',
  ])
  expect(sent(server)).toContain('Sunny in Lima')
  return text
}

describe.each(PROVIDERS)('%s', (name) => {
  test('takes a turn with tools, and then a second turn after a restart', async () => {
    const [server, home] = [await startProvider(name), tempDir()]
    const before = await open(home)
    const answer = await turnWithTools(before.ask, server)
    await before.host.close()

    server.say('You are welcome.')
    expect((await (await open(home)).ask(server, 'Thanks')).text).toBe('You are welcome.')
    expect(server.refusals).toEqual([])
    expect(sent(server)).toContain(answer)
    // A service accepts old answers without their reasoning, but the model then does worse.
    const [reasoning, times] = {
      responses: [/"encrypted_content":/g, 3],
      chat: [/reasoning|signature/g, 0],
      deepseek: [new RegExp(`"reasoning_content":"${THOUGHT}"`, 'g'), 3],
      openrouter: [/"reasoning\.encrypted"/g, 2],
      gemini: [/"thought_signature":"[^"]{43}="/g, 2],
      anthropic: [/"signature":/g, 3],
    }[name]
    expect(sent(server).match(reasoning) ?? []).toHaveLength(times)
  })

  test('takes a command with anyOf at the top of its schema, which is still enforced', async () => {
    const [server, { host, ask }] = await Promise.all([startProvider(name), open()])
    const only = (key) => ({
      type: 'object',
      // Some services also refuse an odd name, and an array with no `items`.
      properties: {
        [key]: {},
        $tags: { type: 'array' },
        pair: { type: 'array', prefixItems: [{}, {}] },
      },
      required: [key],
      additionalProperties: false,
    })
    const params = {
      '~standard': {
        jsonSchema: { input: () => ({ anyOf: [only('id'), only('url')] }) },
        validate: (value) =>
          'id' in value === 'url' in value ? { issues: [{ message: 'Give one' }] } : { value },
      },
    }
    class Pages extends BasePlugin {
      constructor() {
        super()
        this.addCmd('open_page', { params, run: () => 'Opened' })
      }
    }
    await host.add(Pages, { manifest: { id: 'pages' } })
    expect(
      (await host.commands()).find((each) => each.name === 'open_page').parameters,
    ).toHaveProperty('anyOf')
    const page = (input) => ({ name: 'open_page', arguments: input })
    server.say({ calls: [weather('Oslo'), page({ id: 1 }), page({ id: 1, url: 'both' })] }, 'Done.')
    expect((await ask(server, 'Go')).calls).toMatchObject([
      { result: 'Sunny in Oslo' },
      { result: 'Opened' },
      { error: { code: 'E_ARGUMENTS_INVALID' } },
    ])
    expect(server.refusals).toEqual([])
  })

  test('lists its models', async () => {
    const [server, { host }] = await Promise.all([startProvider(name), open()])
    await host.settings.update(server.provider, server.options)
    await expect(host.chat('Hi').result()).rejects.toMatchObject({
      code: 'E_MODEL_MISSING',
      hint: expect.stringContaining(server.model.split('/').at(-1)),
    })
  })

  test("shows the server's reason for a refusal", async () => {
    const [server, { ask }] = await Promise.all([startProvider(name), open()])
    server.say({ refuse: 'The moon is in the wrong phase.' })
    await expect(ask(server, 'Hi')).rejects.toThrow(/^[^{]*The moon is in the wrong phase\.[^}]*$/)
  })

  test('fails when the answer ends in an error, and the conversation goes on', async () => {
    const [server, { ask }] = await Promise.all([startProvider(name), open()])
    server.say({ finish: 'error' }, 'Better now.')
    await expect(ask(server, 'Hi')).rejects.toMatchObject({ code: 'E_MODEL_FAILED' })
    expect((await ask(server, 'Again')).text).toBe('Better now.')
    expect(server.refusals).toEqual([])
  })

  test('goes on after an answer that was all thought', async () => {
    const [server, { ask }] = await Promise.all([startProvider(name), open()])
    server.say({ finish: 'length' }, 'Here it is.')
    expect(await ask(server, 'Think hard')).toMatchObject({ text: '', reason: 'length' })
    expect((await ask(server, 'Well?')).text).toBe('Here it is.')
    expect(server.refusals).toEqual([])
  })

  test('takes a conversation that has been shortened to fit its window', async () => {
    let step = 0
    // Only a request for a summary has no tools. In the others, calls and answers take turns.
    const otherwise = ({ tools }) => {
      if (!tools) return 'They talked.'
      return step++ % 2 ? 'Sunny.' : { calls: [weather('Oslo')] }
    }
    const [server, { ask }] = await Promise.all([
      startProvider(name, { window: 4000, otherwise }),
      open(),
    ])
    for (let turn = 0; turn < 10; turn++) {
      expect((await ask(server, `Question ${turn}. ${'Is it warm? '.repeat(200)}`)).text).toBe(
        'Sunny.',
      )
    }
    expect(sent(server)).toContain('They talked.')
    expect(server.refusals.filter((why) => !/context|token/.test(why))).toEqual([])
  })

  test('goes on with no tools after a turn with them', async () => {
    const [server, { ask }] = await Promise.all([startProvider(name), open()])
    await turnWithTools(ask, server)
    server.say('Fine.')
    expect((await ask(server, 'Thanks', { tools: false })).text).toBe('Fine.')
    expect(server.refusals).toEqual([])
  })
})

test("shows the server's reason when its answer has no error key", async () => {
  // As vLLM and Mistral write it.
  const { url } = await startScripted(
    answersJson(400, { object: 'error', message: 'No such adapter.', code: 400 }),
  )
  const server = { provider: 'openai', model: 'openai/any', options: { api_base: url } }
  await expect((await open()).ask(server, 'Hi')).rejects.toThrow(/^[^{]*No such adapter\.[^}]*$/)
})

describe('one stored conversation', () => {
  test('moves through all six services, and back again', async () => {
    const { ask } = await open()
    const servers = await Promise.all(PROVIDERS.map((name) => startProvider(name)))
    const answers = []
    for (const server of [...servers, ...servers.toReversed()]) {
      answers.push(await turnWithTools(ask, server))
      for (const answer of answers.slice(0, -1)) expect(sent(server)).toContain(answer)
    }
  })

  test.each(PROVIDERS)(
    'moves to %s with ids of calls that repeat, or are odd or long',
    async (name) => {
      const [first, next, { ask }] = await Promise.all([
        startProvider('openrouter'),
        startProvider(name),
        open(),
      ])
      // Some servers number their calls anew in each answer. The first id is in the style of Kimi.
      const calls = [
        weather('Oslo', 'functions.get_current_weather:0'),
        weather('Lima', 'x'.repeat(80)),
      ]
      first.say({ calls }, { calls }, 'Sunny.')
      await ask(first, 'How is the weather?')
      await turnWithTools(ask, next)
    },
  )
})

test('responses stores nothing at the provider', async () => {
  const [server, { ask }] = await Promise.all([startProvider('responses'), open()])
  await turnWithTools(ask, server)
  expect(server.requests.map(({ path, body }) => [path, body.store])).toEqual(
    Array(3).fill(['/v1/responses', false]),
  )
})

describe('Claude', () => {
  test('goes on when a note is pinned to the prompt, and when it is gone again', async () => {
    const [server, { host, ask }] = await Promise.all([startProvider('anthropic'), open()])
    await host.install(join(root, 'examples/notes'), { enable: true, trust: true })
    await turnWithTools(ask, server)
    server.say(
      { calls: [{ name: 'add_note', arguments: { text: 'Use metric units', pinned: true } }] },
      'Pinned.',
    )
    const { text, calls } = await ask(server, 'Remember my units')
    expect(text).toBe('Pinned.')
    expect(JSON.stringify(server.requests.at(-1).body.system)).toContain('Use metric units')
    await turnWithTools(ask, server)
    // What it thought since the prompt changed is still good.
    expect(sent(server)).toContain('"signature":')

    await host.call('delete_note', { id: calls[0].result.id })
    await turnWithTools(ask, server)
  })

  test('is asked to cache the prompt', async () => {
    const [server, { ask }] = await Promise.all([startProvider('anthropic'), open()])
    await turnWithTools(ask, server)
    for (const index of server.requests.keys())
      expect(sent(server, index)).toContain('"cache_control":{"type":"ephemeral"')
  })

  test('goes on after pause_turn, and can be asked again', async () => {
    const [claude, other, { ask }] = await Promise.all([
      startProvider('anthropic'),
      startProvider('chat'),
      open(),
    ])
    const server = { ...claude, options: { ...claude.options, 'remote_tools.web_search': true } }
    server.say({ text: 'Searching. ', finish: 'pause' }, { finish: 'pause' }, 'Found it.')
    expect(await ask(server, 'Look it up')).toMatchObject({
      text: expect.stringMatching(/Found it\.$/),
      reason: 'stop',
      calls: [],
      usage: { outputTokens: 27 },
    })
    expect(server.requests[1].body.messages.at(-1).content.at(-1).type).toBe('server_tool_use')
    await turnWithTools(ask, server)
    await turnWithTools(ask, other)
  })
})

test.skipIf(!llamaServer)(
  'the real llama-server takes a turn with a call, and a second turn',
  async () => {
    const [{ url }, { host }] = await Promise.all([
      startLlama({ tools: true, tokens: 200, context: 4096 }),
      open(),
    ])
    const steer = (tiny) => host.settings.update('openai', { api_base: url, model_args: { tiny } })
    const options = { model: 'openai/tiny', conversation: 'c', only: ['get_current_weather'] }

    // The weights are random, so the server is made to call once, and is then left to write words.
    await steer(LLAMA_CALLS)
    const turn = host.chat('How is the weather?', options)
    for await (const part of turn) if (part.type === 'tool-result') await steer({ max_tokens: 8 })
    const words = expect.stringMatching(/^( ?[a-z]{2}){8}$/)
    const first = await turn.result()
    expect(first).toMatchObject({
      text: words,
      calls: [{ result: expect.stringMatching(/^Sunny in (Oslo|Lima)$/) }],
    })

    const second = await host.chat('Thanks', options).result()
    expect(second).toMatchObject({ text: words, calls: [] })
    // The server counted the call and its result in the prompt.
    const alone = await host.chat('Thanks', { ...options, conversation: 'other' }).result()
    expect(second.usage.inputTokens - alone.usage.inputTokens).toBeGreaterThan(
      JSON.stringify(first.calls[0]).length,
    )
  },
)
