import { BaseAgent } from '@addons/agent'
import { agentContract, checkContract, testAgent } from '@addons/agent/testkit'
import { ADDON_TYPE, askHost, BaseAddon, MODEL_POINT } from '@addons/core/internal'
import { listAgents, runAgent } from '@addons/features/agents'
import { BasePlugin, Event } from '@addons/plugin'
import { standard } from '@addons/standard'
import { Planner } from '@addons/standard/planner'
import { ToolLoop } from '@addons/standard/tool-loop'
import { expect, test } from 'vitest'
import { openHost } from '../../host/test/hosts.js'

const call = (name) => ({ type: 'tool-call', call: { id: 'a', name, arguments: '{}' } })

/** A host with the standard agents, a provider that gives `answers`, and a plugin with `setUp`. */
async function open(answers, options = {}, setUp = (_plugin: BasePlugin) => {}) {
  const requests = []
  const heard = []
  class Scripted extends BaseAddon {
    id = 'scripted'
    get [ADDON_TYPE]() {
      return 'scripted'
    }
    constructor() {
      super()
      this.contribute(MODEL_POINT, { name: 'scripted' }, async function* (request) {
        requests.push(structuredClone(request))
        const answer = answers.shift()
        yield typeof answer === 'string' ? { type: 'text', text: answer } : answer
        yield { type: 'finish', reason: 'stop', usage: { inputTokens: 10, outputTokens: 1 } }
      })
    }
  }
  class Tools extends BasePlugin {
    id = 'tools'
    constructor() {
      super()
      this.addCmd('tide', { effect: 'read', run: () => '14:05' })
      this.addCmd('wipe', { effect: 'destructive', run: () => 'Gone' })
      setUp(this)
    }
    handle({ name }) {
      heard.push(name)
    }
  }
  const kinds = [{ type: 'scripted', base: 'Scripted', onDemand: [] }]
  const builtins = standard.filter(({ manifest }) => manifest.type === 'agent')
  const host = await openHost({ builtins, kinds, ...options })
  await host.add(new Scripted())
  await host.add(new Tools())
  await host.settings.set('app', 'model', 'scripted/large')
  return { host, requests, heard }
}

const stored = async (host) => (await host.conversations.get('one'))?.messages

test.each([ToolLoop, Planner])('$name keeps the contract', (Agent) =>
  checkContract(agentContract, () => testAgent(Agent, { id: 'agent' }), {}),
)

test('lists the agents, and refuses an unknown one before anything is stored', async () => {
  const { host } = await open([])
  expect(
    listAgents(host)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['planner', 'tool-loop'])
  const turn = runAgent(host, 'planer', 'Hi', { conversation: 'one' })
  await expect(turn.result()).rejects.toMatchObject({ hint: expect.stringContaining('"planner"') })
  expect(await stored(host)).toBeUndefined()
})

test('the tool loop gets the value of AGENT_PROMPT, and its calls are stored', async () => {
  const { host, requests } = await open([call('tide'), 'At 14:05.'], {}, (plugin) =>
    plugin.on(Event.AGENT_PROMPT, ({ data }) => {
      data.value += ' In Gdynia.'
    }),
  )
  await runAgent(host, 'tool-loop', 'Tide?', { conversation: 'one' }).result()
  expect(requests[0].messages.at(-1).content).toBe('Tide? In Gdynia.')
  expect((await stored(host)).map(({ content }) => content)).toEqual([
    'Tide?',
    '',
    '14:05',
    'At 14:05.',
  ])
})

test("the planner's turns are one turn to the app", async () => {
  const plan = 'Plan:\r\n1. Find the tide\r\n   - in Gdynia\r\n**2.** Clear the log'
  const asked = []
  const { host, requests, heard } = await open(
    [plan, call('tide'), 'It is 14:05', call('wipe'), 'Cleared', 'All done.'],
    { approve: ({ name }) => asked.push(name) > 0 },
  )
  await host.settings.set('planner', 'worker.model', 'scripted/small')
  const turn = runAgent(host, 'planner', 'Go', { conversation: 'one' })
  const parts = []
  for await (const part of turn) parts.push(part)
  const of = (type) => parts.filter((part) => part.type === type)
  expect(of('text')).toEqual([{ type: 'text', text: 'All done.' }])
  expect(of('reasoning')[0].text).toBe(plan)
  expect(of('tool-result').map(({ result }) => result)).toEqual(['14:05', 'Gone'])
  expect(new Set(of('tool-call').map(({ id }) => id)).size).toBe(2)
  expect(of('finish')).toMatchObject([
    { reason: 'stop', usage: { inputTokens: 60, outputTokens: 6 } },
  ])
  expect(asked).toEqual(['wipe'])
  expect(requests.map(({ model }) => model.id).join()).toBe('large,small,small,small,small,large')
  expect(requests[3].messages.at(-1).content).toMatch(
    /in Gdynia\nReport: It is 14:05\n\nYour step: Clear/,
  )
  for (const name of [Event.USER_SEND, Event.AGENT_PROMPT, Event.CTX_BEGIN, Event.CTX_END]) {
    expect(heard.filter((other) => other === name)).toHaveLength(1)
  }
  expect((await stored(host)).map(({ content }) => content)).toEqual(['Go', 'All done.'])
})

test('the planner keeps a step for its answer, and tells what was not done', async () => {
  const { host, requests } = await open(['1. A\n2. B', call('tide'), 'Half done.'])
  const { text } = await runAgent(host, 'planner', 'Go', { maxSteps: 3 }).result()
  expect(text).toBe('Half done.')
  expect(requests[2].messages.at(-1).content).toMatch(
    /Not finished.*\n14:05[\s\S]*B\nReport: Not done/,
  )
})

test("a role whose model is gone uses the turn's, with a warning", async () => {
  const { host, requests } = await open(['Hello.'])
  const preset = { 'agent.model': 'gone/model' }
  expect((await runAgent(host, 'tool-loop', 'Hi', { preset }).result()).text).toBe('Hello.')
  expect(requests[0].model.id).toBe('large')
  expect(host.logs).toMatchObject([
    { level: 'warn', message: expect.stringContaining('gone/model') },
  ])
})

test('cancelling during an approval ends the run, with a result stored for the call', async () => {
  const controller = new AbortController()
  const approve = () => new Promise(() => controller.abort())
  const { host, requests } = await open([call('wipe'), 'Never'], { approve })
  const options = { conversation: 'one', signal: controller.signal }
  expect((await runAgent(host, 'tool-loop', 'Go', options).result()).reason).toBe('cancelled')
  expect(requests).toHaveLength(1)
  expect((await stored(host)).map(({ role }) => role)).toEqual(['user', 'assistant', 'tool'])
})

test("an add-on cannot use another's run, even with its id", async () => {
  let other: BasePlugin
  const { host } = await open(['Mine.'], {}, (plugin) => {
    other = plugin
  })
  class Owner extends BaseAgent {
    id = 'owner'
    constructor() {
      super()
      this.contribute('agent', { name: 'raw' }, async ({ run }) => {
        const request = { run, action: 'turn', args: { input: 'Hi' } }
        await expect(askHost(other, 'agent', request)).rejects.toThrow('tools has no such run')
        await askHost(this, 'agent', request)
      })
    }
    run() {}
  }
  await host.add(new Owner())
  expect((await runAgent(host, 'raw', 'Hi').result()).text).toBe('Mine.')
})
