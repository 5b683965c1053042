import { listSubagents, runSubagent } from '@addons/features/subagents'
import { testHost } from '@addons/features/testkit'
import { BasePlugin, Event } from '@addons/plugin'
import { expect, onTestFinished, test, vi } from 'vitest'
import { stopTimers } from '../../../test/support/time.js'

const plugin = (declare) =>
  class extends BasePlugin {
    constructor() {
      super()
      declare(this)
    }
  }
const scout = { name: 'scout', description: 'Looks around', systemPrompt: 'You scout.' }
const calls = (name, args = {}, text = '') => ({ text, calls: [{ name, args }] })
const task = calls('task', { subagent: 'scout', prompt: 'Look' })
const offered = ({ tools }) => tools.map(({ name }) => name)

async function open(declare, fields = {}, options = {}) {
  const source = plugin((self) => {
    self.addSubagent({ ...scout, ...fields })
    declare(self)
  })
  const host = await testHost(source, options)
  onTestFinished(() => host.close())
  return host
}

test('a subagent with no tools answers, with no input or ctx events and nothing stored', async () => {
  const heard = vi.fn()
  const host = await open((self) => {
    for (const name of [Event.INPUT_BEGIN, Event.USER_SEND, Event.CTX_BEGIN, Event.CTX_AFTER])
      self.on(name, heard)
    self.addChatCommand('wipe', { description: '', run: heard })
    self.addCmd('ask', { run: () => self.host.runSubagent('scout', '/wipe') })
    self.addCmd('once', { run: () => self.host.complete('Hi') })
  })
  host.script(['Found', 'Hello'])
  expect([await host.call('ask'), await host.call('once')]).toEqual(['Found', 'Hello'])
  expect(host.requests[0]).toMatchObject({
    tools: [],
    messages: [{ content: 'You scout.' }, { content: '/wipe' }],
  })
  expect(heard).not.toHaveBeenCalled()
  expect(await host.conversations.list()).toEqual([])
})

test("it gets only its listed tools, never task, and the delegating turn's model", async () => {
  const other = vi.fn()
  const host = await open(
    (self) => {
      self.addCmd('look', { run: () => 'a hill' })
      self.addCmd('other', { run: other })
    },
    { tools: ['look', 'task', '@subagents/task_batch'] },
  )
  const steps = [task, calls('other'), task, 'A hill', 'Done']
  const turn = await host.play('Go', steps, { model: 'scripted-model/big' })
  expect(turn.calls).toMatchObject([{ name: 'task', result: 'A hill' }])
  expect(offered(turn.requests[1])).toEqual(['look'])
  expect(turn.requests[1].model.id).toBe('big')
  expect(turn.requests[3].messages.at(-1).content).toContain('E_COMMAND_UNKNOWN')
  expect(other).not.toHaveBeenCalled()
})

test('past max_commands, it searches only its own tools', async () => {
  const other = vi.fn()
  const host = await open(
    (self) => {
      self.addCmd('look', { run: () => 'a hill' })
      self.addCmd('look_back', { run: other })
    },
    { tools: ['look'] },
  )
  await host.settings.set('app', 'max_commands', 0)
  const run = (name) => calls('run_command', { name })
  host.script([calls('find_commands', { query: 'look' }), run('look_back'), run('look'), 'A hill'])
  expect(await runSubagent(host, 'scout', 'Look')).toBe('A hill')
  const [found, refused, seen] = host.requests
    .slice(1)
    .map(({ messages }) => messages.at(-1).content)
  expect(JSON.parse(found)).toMatchObject([{ name: 'look' }])
  expect([refused, seen]).toEqual([expect.stringContaining('E_COMMAND_UNKNOWN'), 'a hill'])
  expect(other).not.toHaveBeenCalled()
})

test('maxTurns counts model requests, and the partial answer is kept', async () => {
  const host = await open((self) => self.addCmd('look', { run: () => 'a hill' }), {
    tools: ['look'],
    maxTurns: 2,
  })
  host.script([calls('look', {}, 'North is clear.'), calls('look'), 'never'])
  expect(await runSubagent(host, 'scout', 'Look')).toBe(
    '[Incomplete: scout reached its limit of 2 turns.]\n\nNorth is clear.\n\nlook: a hill',
  )
  expect(host.requests).toHaveLength(2)
})

test('task_batch keeps the order, and one failure costs only its own answer', async () => {
  const host = await open(() => {})
  const echo = ({ messages }) => messages.at(-1).content
  host.script([echo, echo])
  const tasks = ['scout', 'scuot', 'scout'].map((subagent, at) => ({ subagent, prompt: `n${at}` }))
  expect(await host.call('task_batch', { tasks })).toMatchObject([
    { answer: 'n0' },
    { error: 'There is no subagent "scuot"' },
    { answer: 'n2' },
  ])
  for (const name of ['task', 'task_batch'])
    await expect(host.call(name, {})).rejects.toMatchObject({ code: 'E_ARGUMENTS_INVALID' })
})

test.each([
  ['task', task],
  ['a command', calls('ask')],
])("through %s, a destructive call needs the outer turn's approval", async (_way, first) => {
  const wipe = vi.fn()
  const host = await open(
    (self) => {
      self.addCmd('wipe', { effect: 'destructive', run: wipe })
      self.addCmd('ask', { run: () => self.host.runSubagent('scout', 'Wipe') })
    },
    { tools: ['wipe'] },
    { approve: () => true },
  )
  const steps = [first, calls('wipe'), 'Tried', 'Done']
  await host.play('Go', steps, { approve: () => false })
  await host.play('Go', steps, { approve: undefined })
  expect(wipe).not.toHaveBeenCalled()
  const approve = vi.fn(() => true)
  await host.play('Go', steps, { approve })
  expect(approve.mock.calls).toMatchObject([[{ name: 'wipe' }]])
  expect(wipe).toHaveBeenCalledOnce()
})

test('a command that runs its own subagent again is stopped three deep', async () => {
  const host = await open(
    (self) => self.addCmd('again', { run: () => self.host.runSubagent('scout', 'More') }),
    { tools: ['again'] },
  )
  host.script([calls('again'), calls('again'), calls('again'), 'c', 'b', 'a'])
  expect(await runSubagent(host, 'scout', 'Go')).toBe('a')
  expect(host.requests[3].messages.at(-1).content).toContain('E_SUBAGENT_LIMIT')
})

test.each(['cancelling', 'disabling'])(
  '%s stops a run, which no command limit does',
  async (how) => {
    stopTimers()
    let signal
    const wait = (_args, call) => {
      signal = call.signal
      return new Promise(() => {})
    }
    const others = { slow: plugin((self) => self.addCmd('wait', { timeout: 60, run: wait })) }
    const app = { command_timeout: 0.05 }
    const host = await open(() => {}, { tools: ['wait'] }, { others, app })
    const stop = new AbortController()
    const turn = host.play('Go', [task, calls('wait'), 'Done'], { signal: stop.signal })
    await expect.poll(() => signal).toBeDefined()
    await vi.advanceTimersByTimeAsync(200)
    expect(signal.aborted).toBe(false)
    if (how === 'cancelling') stop.abort()
    else await host.disable(host.id)
    expect((await turn).calls).toMatchObject([{ error: { code: 'E_CANCELLED' } }])
    expect(signal.aborted).toBe(true)
  },
)

test('clashing names stay reachable, and task lasts only as long as some subagent', async () => {
  const second = plugin((self) => {
    self.addSubagent({ ...scout, systemPrompt: 'Second.', tools: ['look'] })
    self.addCmd('look', { run: () => '' })
    self.addCmd('ask', { run: () => self.host.runSubagent('scout', 'Look') })
  })
  const host = await open(
    (self) => self.addCmd('look', { run: () => '' }),
    {},
    { others: { second } },
  )
  expect(listSubagents(host).map(({ name }) => name)).toEqual(['scout', 'second/scout'])
  host.script(['Seen'])
  await host.call('ask')
  expect(host.requests[0].messages[0].content).toBe('Second.')
  const own = host.commands().find(({ addon, name }) => addon === 'second' && name !== 'ask')
  expect(offered(host.requests[0])).toEqual([own.name])
  await host.disable('second')
  expect(host.commands().map(({ name }) => name)).toContain('task')
  await host.disable(host.id)
  expect(host.commands()).toEqual([])
  await host.enable(host.id)
  expect(host.commands().map(({ name }) => name)).toContain('task_batch')
})

test.each([
  { maxTurns: 0 },
  { tools: 'look' },
  { system_prompt: '' },
  { model: 'gpt' },
  { name: 'a b' },
])('the slip %o fails at load', async (slip) => {
  await expect(open(() => {}, slip)).rejects.toMatchObject({ code: 'E_DECLARATION_INVALID' })
})
