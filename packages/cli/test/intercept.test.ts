// Every way to call a command passes the same interceptors and approval.
import { serveConsole } from '@addons/console'
import { testHost } from '@addons/features/testkit'
import { runWorkflow } from '@addons/features/workflows'
import { forAiSdk } from '@addons/host/ai-sdk'
import { forLangChain } from '@addons/host/langchain'
import { forLlamaIndex } from '@addons/host/llamaindex'
import { forOpenAi } from '@addons/host/openai'
import { createFetchHandler } from '@addons/mcp/server'
import { BasePlugin, Event } from '@addons/plugin'
import { createSchedule } from '@addons/plugin/goals'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { stopTimers } from '../../../test/support/time.js'
import { relayBus } from '../../host/src/replication/relay.js'
import { openHost, pluginDir } from '../../host/test/hosts.js'
import { connect, overFetch } from '../../mcp/test/support/served.js'

const calls = (name, args = {}) => ({ calls: [{ name, args }] })
const manifest = { id: 'desk' }

/** A plugin whose read commands reach `wipe`, each in its own way. */
function desk() {
  const wiped = []
  const late = []
  class Desk extends BasePlugin {
    constructor() {
      super()
      const wipe = () => this.host.call('wipe')
      const read = (name, run) => this.addCmd(name, { effect: 'read', timeout: 5, run })
      read('look', () => 'Seen')
      read('tell', (_args, call) => call.progress('Working'))
      read('relay', () => this.host.call('look'))
      read('direct', wipe)
      read('deep', () => this.host.call('direct'))
      read('event', async () => void (await this.host.dispatch(Event.AI_NAME, { value: 'wipe' })))
      read('delegate', () => this.host.runSubagent('scout', 'Wipe'))
      read('later', () => void late.push(new Promise(setImmediate).then(wipe).catch(String)))
      read('announce', () => this.bus.emit('full'))
      this.bus.on('desk.full', () => void late.push(wipe().catch(String)))
      read('stuck', () => wipe().then(() => new Promise(() => {})))
      read('plan', () => createSchedule(this, { at: '1m', command: 'look' }))
      this.addCmd('purge', { effect: 'destructive', run: wipe })
      this.addCmd('wipe', {
        effect: 'destructive',
        params: z.object({
          path: z
            .string()
            .refine(async (path) => path !== '/')
            .default(() => crypto.randomUUID()),
        }),
        run: ({ path }) => wiped.push(path),
      })
      this.on(Event.AI_NAME, ({ data }) => data.value === 'wipe' && wipe().catch(() => {}))
      this.addChatCommand('look', { description: 'Looks', run: () => this.host.call('look') })
      this.addChatCommand('wipe', { description: 'Wipes', run: () => wipe().then(String) })
      const tools = ['look', 'wipe']
      this.addSubagent({ name: 'scout', description: 'Scouts', systemPrompt: 'Scout.', tools })
    }
  }
  return { Desk, wiped, late }
}

async function open(options = {}) {
  const { Desk, ...seen } = desk()
  const host = await testHost(Desk, { ...manifest, ...options })
  onTestFinished(() => host.close())
  return { host, ...seen }
}

/** Adds a workflow whose one step is the subagent's. */
async function addWorkflow(host) {
  const dir = pluginDir({ id: 'flows' }, '')
  const steps = [{ id: 'one', subagent: 'scout', prompt: 'Go' }]
  writeFiles(dir, { 'workflows/flow.yaml': JSON.stringify({ name: 'flow', steps }) })
  await host.add(class extends BasePlugin {}, { dir })
}

async function overMcp(host, name) {
  const handler = createFetchHandler(host, { token: 'token' })
  onTestFinished(() => handler.close())
  return (await connect(overFetch(handler, 'token'))).callTool({ name })
}

async function overConsole(host) {
  const { url, token, close } = await serveConsole(host)
  onTestFinished(() => close())
  const response = await fetch(new URL('api/commands/run', url), {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ addon: 'desk', name: 'look' }),
  })
  await response.text()
}

describe('interceptors', () => {
  test('see each way of calling, with its caller and tenant', async () => {
    vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const seen = []
    const record = ({ tenant, addon, name, caller }, next) => {
      if (name === 'look') seen.push([tenant, addon, caller])
      return next()
    }
    const { host } = await open({ intercept: [record], clock: vi })
    await addWorkflow(host)
    const only = { only: ['look'] }
    const ways = [
      ['app', (to) => to.call('look')],
      ['addon', (to) => to.call('relay')],
      ['addon', (to) => to.runToolCall({ name: 'relay' })],
      ['addon', (to) => to.chat('/look').result()],
      ['model', (to) => to.chat('Go').result(), [calls('look'), 'Done']],
      ['model', (to) => to.call('delegate'), [calls('look'), 'Done']],
      ['model', (to) => runWorkflow(to, 'flow'), [calls('look'), 'Done']],
      ['model', async (to) => (await forAiSdk(to, only)).tools.look.execute({}, {})],
      ['model', async (to) => (await forLangChain(to, only)).tools[0].invoke({})],
      ['model', async (to) => (await forLlamaIndex(to, only)).tools[0].call({})],
      [
        'model',
        async (to) =>
          (await forOpenAi(to, only)).tools[0].function.function('{}', {
            controller: new AbortController(),
          }),
      ],
      ['mcp', (to) => overMcp(to, 'look')],
      ['schedule', (to) => to.call('plan').then(() => host.advance(61_000))],
      [
        'model',
        async (to) => {
          await to.settings.set('app', 'max_commands', 2)
          await to.chat('Go').result()
        },
        [calls('run_command', { name: 'look' }), 'Done'],
      ],
    ]
    for (const tenant of [host, await host.tenant('ada')]) {
      for (const [caller, call, steps = []] of ways) {
        host.script(steps)
        await call(tenant)
        expect(seen.splice(0), String(call)).toEqual([[tenant.name, 'desk', caller]])
      }
    }
    await overConsole(host)
    expect(seen).toEqual([['', 'desk', 'app']])
  })

  test('nest first outermost, and may replace a result', async () => {
    const order = []
    const wrap = (mark) => async (_call, next) => `${mark}(${order.push(mark) && (await next())})`
    const silent = async (_call, next) => void (await next())
    const { host } = await open({ intercept: [wrap('a'), silent, wrap('b')] })
    expect(await host.call('look')).toBe('a(b(Seen))')
    expect(order).toEqual(['a', 'b'])
  })

  test('refuse by throwing, before validation and before anyone is asked', async () => {
    const approve = vi.fn(() => true)
    const refuse = vi.fn((_call) => Promise.reject(new Error('Not today')))
    const { host, wiped } = await open({ intercept: [refuse], approve })
    const { text } = await host.runToolCall({ name: 'wipe', arguments: { path: '/' } })
    expect(text).toContain('Not today')
    expect(refuse.mock.calls[0][0]).toMatchObject({
      tenant: '',
      addon: 'desk',
      name: 'wipe',
      args: { path: '/' },
      effect: 'destructive',
      caller: 'model',
      signal: expect.any(AbortSignal),
    })
    await expect(host.call('wipe')).rejects.toThrow('Not today')
    expect([approve.mock.calls, wiped]).toEqual([[], []])
  })

  test('that run a call from elsewhere do not get it past approval', async () => {
    const queue = []
    const hold = (_call, next) => new Promise((resolve) => queue.push(() => resolve(next())))
    const { host, wiped } = await open({ intercept: [hold] })
    const outcome = host.runToolCall({ name: 'deep' })
    for (let calls = 0; calls < 3; calls++) (await host.until(() => queue.shift()))()
    expect([(await outcome).error.code, wiped]).toEqual(['E_NOT_APPROVED', []])
  })

  test('cannot hold a call that is cancelled', async () => {
    const cancel = new AbortController()
    const { host } = await open({ intercept: [() => new Promise(() => cancel.abort())] })
    await expect(host.call('look', {}, cancel)).rejects.toMatchObject({ code: 'E_CANCELLED' })
  })
})

describe('approval', () => {
  test('is asked only about valid arguments, and those are what runs', async () => {
    const approve = vi.fn((_request) => true)
    const { host, wiped } = await open({ approve })
    const { error } = await host.runToolCall({ name: 'wipe', arguments: { path: '/' } })
    expect(error.code).toBe('E_ARGUMENTS_INVALID')
    expect(approve).not.toHaveBeenCalled()
    await host.runToolCall({ name: 'wipe' })
    expect(wiped).toHaveLength(1)
    expect(approve.mock.calls).toMatchObject([[{ name: 'wipe', args: { path: wiped[0] } }]])
  })

  test.skipIf(!hasSandbox)('follows validation in a sandbox, at any depth', async () => {
    const approve = vi.fn(({ args }) => args.rows === 1)
    const host = await openHost({ home: tempDir(), approve })
    const body = `const params = [{ name: 'rows', type: 'int', required: true }]
      this.addCmd('drop', { effect: 'destructive', params, run: () => 'Dropped' })
      this.addCmd('tidy', { effect: 'read', run: () => this.host.call('drop', { rows: 2 }) })`
    await host.install(pluginDir({ id: 'tables', permissions: {} }, body), { enable: true })
    const run = (name, args?) => host.runToolCall({ name, arguments: args })
    expect((await run('drop')).error.code).toBe('E_ARGUMENTS_INVALID')
    expect((await run('drop', { rows: 1 })).text).toBe('Dropped')
    expect((await run('tidy')).error?.code).toBe('E_NOT_APPROVED')
    expect(approve).toHaveBeenCalledTimes(2)
  })

  test("of a feature's command follows its validation too", async () => {
    const approve = vi.fn((_request) => true)
    const { host } = await open({ approve })
    const data = { name: 'drop', description: '', parameters: {}, effect: 'destructive' }
    const { parse: validate } = z.object({ rows: z.number().default(1) })
    const handler = ({ rows }) => ({ result: rows })
    await host.attach('tables', { contributions: [{ point: 'command', data, validate, handler }] })
    expect((await host.runToolCall({ name: 'drop', arguments: { rows: 'x' } })).isError).toBe(true)
    expect((await host.runToolCall({ name: 'drop' })).text).toBe('1')
    expect(approve.mock.calls).toMatchObject([[{ args: { rows: 1 } }]])
  })

  test.each([
    ['direct', []],
    ['deep', []],
    ['event', []],
    ['delegate', [calls('wipe'), 'Tried']],
    ['run_workflow', [calls('wipe'), 'Tried'], { name: 'flow' }],
  ])("is needed where a model's call of %s leads", async (name, inner, args = {}) => {
    const { host, wiped } = await open()
    await addWorkflow(host)
    await host.until(() => host.commands().some((command) => command.name === name))
    const steps = [calls(name, args), ...inner, 'Done']
    await host.play('Go', steps)
    await host.play('Go', steps, { approve: () => false })
    expect(wiped).toEqual([])
    const approve = vi.fn(() => true)
    await host.play('Go', steps, { approve })
    expect(approve.mock.calls).toMatchObject([[{ name: 'wipe' }]])
    expect(wiped).toHaveLength(1)
  })

  test("is needed by what a model's call leaves running", async () => {
    const { host, wiped, late } = await open()
    await host.runToolCall({ name: 'later' })
    expect(await late[0]).toContain('nobody can approve')
    expect(wiped).toEqual([])
  })

  test("is needed by a bus listener that hears a model's call", async () => {
    const { host, wiped, late } = await open()
    await host.runToolCall({ name: 'announce' })
    expect(await host.until(() => late[0])).toContain('nobody can approve')
    expect(wiped).toEqual([])
  })

  test("is needed where a model's call leads into another tenant, whose approver decides", async () => {
    const approve = vi.fn(() => false)
    const { host, wiped } = await open({ approve })
    const ada = await host.tenant('ada', { approve: () => true })
    const data = { name: 'report', description: '', parameters: {}, effect: 'read' }
    const handler = async () => ({ result: await host.call('deep') })
    await ada.attach('reports', { contributions: [{ point: 'command', data, handler }] })
    expect((await ada.runToolCall({ name: 'report' })).error?.code).toBe('E_NOT_APPROVED')
    expect([approve.mock.calls.length, wiped]).toEqual([1, []])
    await ada.call('report')
    expect(wiped).toHaveLength(1)
  })

  test("is needed by a bus listener in another host that hears a model's call", async () => {
    const [here, there] = [await open(), await open()]
    const hearers = []
    const join = ({ bus }, messages) => relayBus({ bus, store: { messages }, log() {} } as never)
    join(there.host, { publish() {}, subscribe: (hear) => hearers.push(hear) })
    join(here.host, { publish: (bytes) => hearers[0](bytes), subscribe() {} })
    await here.host.runToolCall({ name: 'announce' })
    await expect.poll(() => there.late).toHaveLength(1)
    expect(await there.late[0]).toContain('nobody can approve')
    await here.host.call('announce')
    await expect.poll(() => there.wiped).toHaveLength(1)
  })

  test("is asked for an adapter's tool that another of its tools uses", async () => {
    const approve = vi.fn(() => true)
    const { host, wiped } = await open({ approve })
    const data = { name: 'agent', description: '', parameters: {}, effect: 'read' }
    const use = (name) => tools.find((tool) => tool.name === name).invoke({})
    const handler = async () => ({ result: await use('wipe') })
    await host.attach('agents', { contributions: [{ point: 'command', data, handler }] })
    const { tools } = await forLangChain(host)
    await use('agent')
    expect([approve.mock.calls.length, wiped.length]).toEqual([1, 1])
  })

  test("is not asked for what the app does on hearing of a call's progress", async () => {
    const { host, wiped } = await open()
    const own = []
    await host.runToolCall({ name: 'tell' }, { onProgress: () => own.push(host.call('wipe')) })
    await own[0]
    expect(wiped).toHaveLength(1)
  })

  test('is not asked for what the app or the user began', async () => {
    const { host, wiped } = await open()
    await host.call('deep')
    await host.chat('/wipe').result()
    expect(wiped).toHaveLength(2)
  })

  test('of an outer call, by a library or an MCP client, covers no inner one', async () => {
    const { host, wiped } = await open()
    const [purge] = (await forLangChain(host, { only: ['purge'], approved: true })).tools
    expect(await purge.invoke({})).toContain('wipe is destructive, and nobody')
    for (const name of ['direct', 'purge']) {
      expect((await overMcp(host, name)).content[0].text).toContain('wipe is destructive')
    }
    expect(wiped).toEqual([])
    await overMcp(host, 'wipe')
    expect(wiped).toHaveLength(1)
  })

  test.each([
    ['deep', undefined],
    ['event', undefined],
    ['stuck', 'E_TIMEOUT'],
  ])('stops the clocks of %s only while it waits', async (name, code) => {
    stopTimers()
    const { Desk, wiped } = desk()
    const approve = () => vi.advanceTimersByTimeAsync(3_600_000).then(() => true)
    const host = await openHost({ approve })
    await host.add(Desk, { manifest })
    const outcome = host.runToolCall({ name })
    await expect.poll(() => wiped).toHaveLength(1)
    await vi.advanceTimersByTimeAsync(5000)
    expect((await outcome).error?.code).toBe(code)
    expect(host.logs.filter(({ level }) => level === 'error')).toEqual([])
  })

  test('that comes after the outer call was cancelled runs nothing', async () => {
    const cancel = new AbortController()
    const { host, wiped } = await open({ approve: () => cancel.abort() ?? true })
    const { error } = await host.runToolCall({ name: 'deep' }, { signal: cancel.signal })
    await host.settle()
    expect([error.code, wiped]).toEqual(['E_CANCELLED', []])
  })
})
