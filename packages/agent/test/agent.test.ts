import { type AgentRun, BaseAgent, SECURITY_RULE } from '@addons/agent'
import { agentContract, checkContract, testAgent } from '@addons/agent/testkit'
import { agent } from '@llamaindex/workflow'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { stopTimers } from '../../../test/support/time.js'

const call = (name, args?) => ({ calls: [{ name, args }] })

function agentOf(
  body: (run: AgentRun, self: BaseAgent) => ReturnType<BaseAgent['run']>,
  declare = (_self: BaseAgent) => {},
) {
  return class extends BaseAgent {
    constructor() {
      super()
      declare(this)
    }
    run(run: AgentRun) {
      return body(run, this)
    }
  }
}

async function open(source, options?) {
  const kit = await testAgent(source, { id: 'mine', ...options })
  onTestFinished(() => kit.close())
  return kit
}

describe('settings', () => {
  const Configured = agentOf(
    (run, self) => `${run.rawPrompt} ${self.getOption(run.preset, 'role', 'size')}`,
    (self) => {
      const size = { type: 'int', default: 1, min: 1 } as const
      self.setOptions({
        __prompt__: 'Base',
        role: { options: { size, key: { type: 'text', secret: true } } },
      })
      self.addPreset('big', { 'role.size': 9, prompt: 'Big' })
    },
  )

  test("a preset wins over the operator's value, and that over the default", async () => {
    const kit = await open(Configured)
    const text = async (preset?) => (await kit.run('Hi', [], { preset })).text
    expect(await text()).toBe('Base 1')
    await kit.set('role.size', '2')
    await kit.set('presets', '{"mine":{"role.size":4}}')
    const all = [
      await text(),
      await text('big'),
      await text('mine'),
      await text({ 'role.size': 5 }),
    ]
    expect(all).toEqual(['Base 2', 'Big 9', 'Base 4', 'Base 5'])
  })

  test.each([
    ['bgi', 'E_SETTING_UNKNOWN'],
    ['constructor', 'E_SETTING_UNKNOWN'],
    [{ 'role.szie': 2 }, 'E_SETTING_UNKNOWN'],
    [{ 'role.size': 0 }, 'E_SETTING_INVALID'],
    [{ 'role.key': 'abc' }, 'E_SETTING_INVALID'],
  ])('the preset %j is refused', async (preset, code) => {
    await expect((await open(Configured)).run('Hi', [], { preset })).rejects.toMatchObject({ code })
  })

  test.each([
    [class extends BaseAgent {}, /Override run|cannot run/],
    [
      agentOf(
        () => '',
        (self) => self.setOptions({ role: { size: {} } as never }),
      ),
      /no options/,
    ],
    [
      agentOf(
        () => '',
        (self) => self.addPreset('x', { promt: '' }),
      ),
      /no option "promt"/,
    ],
  ])('a slip fails at load (%#)', async (source, message) => {
    await expect(testAgent(source, { id: 'mine' })).rejects.toThrow(message)
  })
})

test('a prompt gets the additions and the rule once, however often it is finished', () => {
  const self = new BaseAgent()
  const prompts = { rawPrompt: 'Base', systemPrompt: `Before\n\nBase\n\n${SECURITY_RULE}\n\nAfter` }
  const once = self.appendSystemPromptExtra('Role', prompts)
  expect(once).toBe(`Role\n\nBefore\n\nAfter\n\n${SECURITY_RULE}`)
  expect(self.appendSystemPromptExtra(once, prompts)).toBe(once)
})

describe('a run', () => {
  test('ends at the limit of steps, though the agent would go on', async () => {
    const kit = await open(
      agentOf(async ({ turn }) => {
        for (;;) await Promise.all([turn('a'), turn('b')])
      }),
    )
    const turn = await kit.run('Hi', Array(9).fill('More'), { maxSteps: 4 })
    expect([turn.reason, turn.requests.length]).toEqual(['max-steps', 4])
  })

  test('cannot widen the allow-list', async () => {
    const commands = { read: { run: () => 1 }, wipe: { run: () => 2 } }
    const greedy = agentOf(async ({ turn }) => (await turn('a', { only: ['read', 'wipe'] })).text)
    const kit = await open(greedy, { commands })
    const turn = await kit.run('Hi', [call('wipe'), 'No'], { only: ['test-commands/read'] })
    expect(turn.requests[0].tools.map(({ name }) => name)).toEqual(['read'])
    expect(turn.calls[0].error.code).toBe('E_COMMAND_UNKNOWN')
  })

  test('cannot be used after it ends', async () => {
    let kept: AgentRun
    const kit = await open(
      agentOf((run) => {
        kept = run
      }),
    )
    await kit.run('Hi', [])
    await expect(kept.turn('More')).rejects.toThrow(/no such run/)
  })

  test('times a silent agent, and not the wait for an approval', async () => {
    stopTimers()
    const options = {
      app: { command_timeout: 0.2 },
      commands: { wipe: { effect: 'destructive', run: () => 'Gone' } },
    }
    const approve = () => vi.advanceTimersByTimeAsync(400).then(() => true)
    const patient = await open(
      agentOf(async ({ turn }) => void (await turn('a'))),
      options,
    )
    expect((await patient.run('Hi', [call('wipe'), 'Done'], { approve })).text).toBe('Done')
    const silent = await open(
      agentOf(() => vi.advanceTimersByTimeAsync(400).then(() => new Promise(() => {}))),
      options,
    )
    await expect(silent.run('Hi', [])).rejects.toMatchObject({ code: 'E_TIMEOUT' })
  })
})

describe('an unmodified LlamaIndex workflow', () => {
  class Flow extends BaseAgent {
    getAgent({ llm, tools, systemPrompt }) {
      return agent({ llm, tools, systemPrompt })
    }
  }
  const commands = { add: { run: ({ a, b }) => a + b } }

  test('makes a tool call through the host', async () => {
    const kit = await open(Flow, { commands })
    const turn = await kit.run('2+3?', [call('add', { a: 2, b: 3 }), 'It is 5.'])
    expect(turn.calls).toMatchObject([{ name: 'add', result: 5 }])
    expect(turn.requests[1].messages.at(-1)).toMatchObject({ role: 'tool', content: '5' })
    expect(turn.messages.map(({ content }) => content)).toEqual(['2+3?', 'It is 5.'])
  })

  test('reaches a command through run_command when there are too many to list', async () => {
    const more = Array.from({ length: 64 }, (_, place) => [`other${place}`, { run: () => 0 }])
    const kit = await open(Flow, { commands: { ...commands, ...Object.fromEntries(more) } })
    const steps = [call('run_command', { name: 'add', arguments: { a: 2, b: 3 } }), 'It is 5.']
    const turn = await kit.run('2+3?', steps)
    expect(turn.requests[0].tools.map(({ name }) => name)).toEqual(['find_commands', 'run_command'])
    expect(turn.calls).toMatchObject([{ name: 'add', result: 5 }])
  })

  test('works with a model that writes its calls as text', async () => {
    const kit = await open(Flow, { commands })
    const steps = ['<tool>{"cmd":"add","params":{"a":2,"b":3}}</tool>', '5']
    expect((await kit.run('2+3?', steps, { nativeTools: false })).calls[0].result).toBe(5)
  })

  test('outlives an unknown tool and malformed arguments', async () => {
    const kit = await open(Flow, { commands })
    const turn = await kit.run('Hi', [call('nope'), call('add', '{"a":'), 'Sorry.'])
    expect([turn.text, turn.calls]).toEqual(['Sorry.', []])
    expect(turn.requests[1].messages.at(-1).content).toContain('The commands are: add')
  })

  test('stops at the limit of steps, and fails when its model does', async () => {
    const kit = await open(Flow, { commands })
    const steps = Array(5).fill(call('add', { a: 1, b: 1 }))
    expect((await kit.run('Hi', steps, { maxSteps: 2 })).reason).toBe('max-steps')
    await expect(kit.run('Hi', [])).rejects.toThrow(/more often than the script/)
  })

  test('keeps the contract', () =>
    checkContract(agentContract, () => testAgent(Flow, { id: 'mine' }), {}))
})

test('the contract fails a wrong agent', async () => {
  const seen = []
  const Wrong = agentOf(async (run, self) => {
    seen.push(...run.history)
    await self.host.call('look_up').catch(() => {})
    return (await run.turn('Hello', { system: 'Mine', history: seen })).text
  })
  const failure = checkContract(agentContract, () => testAgent(Wrong, { id: 'mine' }), {})
  await expect(failure).rejects.toThrow(
    /the message[\s\S]*app's prompt[\s\S]*destructive[\s\S]*for the next/,
  )
})
