import { testHost } from '@addons/features/testkit'
import { memoryStorage } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { RetryAfter, supervise } from '@addons/plugin/supervise'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { pluginDir } from '../../host/test/hosts.js'

beforeEach(() => void vi.useFakeTimers({ now: 0 }))
afterEach(() => void vi.useRealTimers())

async function open(work, options = {}, hostOptions = {}) {
  class Worker extends BasePlugin {
    token = this.addOption('token', 'text', { secret: true })
    constructor() {
      super()
      const engine = supervise(this, work, options)
      for (const name of Object.keys(engine)) this.addCmd(name, { run: () => engine[name]() })
    }
  }
  const host = await testHost(Worker, { clock: vi, ...hostOptions })
  onTestFinished(() => host.close())
  return host
}

const crash = () => Promise.reject(new Error('Boom'))
const hang = () => new Promise(() => {})
const seconds = () => Date.now() / 1000

test('it waits for start, which is idempotent, and rests between units', async () => {
  const work = vi.fn(seconds)
  const host = await open(work)
  await host.advance(10_000)
  await host.call('start')
  await host.call('start')
  await host.advance(7000)
  expect(work.mock.results.map(({ value }) => value)).toEqual([10, 13, 16])
  expect(await host.call('status')).toMatchObject({ wanted: true, running: true, result: 16 })
})

test('a crash restarts at once, then with back-off, which a success resets', async () => {
  const times = []
  const work = () => (times.push(seconds()) === 6 ? 'fine' : crash())
  const host = await open(work, { autostart: true, maxBackoff: 4 })
  await host.advance(15_000)
  expect(times).toEqual([0, 0, 1, 3, 7, 11, 14, 14, 15])
  expect((await host.call('status')).crashes).toBe(8)
})

test('onCrash is asked again after RetryAfter, and can give up', async () => {
  const asked = []
  const onCrash = () => (asked.push(seconds()) < 3 ? new RetryAfter(10) : false)
  const work = vi.fn(() => Promise.reject(new Error('Bad key sesame-123')))
  const host = await open(work, { autostart: true, onCrash }, { options: { token: 'sesame-123' } })
  await host.advance(60_000)
  expect([asked, work.mock.calls.length]).toEqual([[0, 10, 20], 1])
  const status = await host.call('status')
  expect(status).toMatchObject({ wanted: false, running: false })
  expect(JSON.stringify(status)).not.toContain('sesame')
  expect(host.takeErrors()[0].message).toContain('gave up')
})

test('a unit is restarted only when progress stands still and the check agrees', async () => {
  const state = { moving: true, stuck: true, done: 0 }
  const work = vi.fn(hang)
  const host = await open(work, {
    autostart: true,
    interval: 10,
    progress: () => (state.moving ? ++state.done : state.done),
    stallCheck: () => state.stuck,
  })
  await host.advance(60_000)
  Object.assign(state, { moving: false, stuck: false })
  await host.advance(60_000)
  expect(work).toHaveBeenCalledTimes(1)
  state.stuck = true
  await host.advance(30_000)
  expect(work.mock.calls.map(([signal]) => signal.aborted)).toEqual([true, false])
  expect((await host.call('status')).stalls).toBe(1)
})

test('requestStop lets the unit finish, and stop aborts it', async () => {
  const work = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 5000, 'whole')))
  const host = await open(work, { autostart: true })
  await host.call('requestStop')
  await host.advance(1000)
  expect(await host.call('status')).toMatchObject({ wanted: false, running: true })
  await host.advance(20_000)
  expect(await host.call('status')).toMatchObject({ running: false, result: 'whole' })
  await host.call('start')
  await host.settle()
  await host.call('stop')
  await host.advance(20_000)
  expect(work.mock.calls.map(([signal]) => signal.aborted)).toEqual([false, true])
})

test('with loop off it runs once for each start', async () => {
  const work = vi.fn()
  const host = await open(work, { autostart: true, loop: false })
  await host.reload('addon')
  await host.advance(10_000)
  expect(work).toHaveBeenCalledTimes(1)
  await host.call('start')
  await host.advance(10_000)
  expect(work).toHaveBeenCalledTimes(2)
})

test('it follows a reload and a change of settings, and ends with disable', async () => {
  const work = vi.fn(hang)
  const host = await open(work, { autostart: true })
  const alive = async () => {
    await host.advance(1000)
    return work.mock.calls.map(([signal]) => !signal.aborted)
  }
  await host.reload('addon')
  expect(await alive()).toEqual([false, true])
  await host.settings.set('addon', 'token', 'another')
  expect(await alive()).toEqual([false, false, true])
  await host.disable('addon')
  expect(await alive()).toEqual([false, false, false])
  await host.enable('addon')
  expect(await alive()).toEqual([false, false, false, true])
})

test('any host gives the orders, one runs it, and another takes over', async () => {
  const storage = memoryStorage()
  const [first, second] = [vi.fn(hang), vi.fn(hang)]
  const leader = await open(first, {}, { storage })
  const other = await open(second, {}, { storage })
  await other.call('start')
  await other.advance(2000)
  expect([first.mock.calls.length, second.mock.calls.length]).toEqual([1, 0])
  expect((await other.call('status')).running).toBe(true)
  await leader.close()
  await other.advance(2000)
  expect([first.mock.calls[0][0].aborted, second.mock.calls.length]).toEqual([true, 1])
})

test('an order given with no background work is kept on disk for the next host', async () => {
  const [home, work] = [tempDir(), vi.fn()]
  const first = await open(work, {}, { home, background: false })
  await first.call('start')
  expect(await first.call('status')).toMatchObject({ wanted: true, running: false })
  await first.close()
  expect(work).not.toHaveBeenCalled()
  const next = await open(work, {}, { home })
  await next.until(() => work.mock.calls.length === 1)
})

test('an order does not outlast an uninstall', async () => {
  const body = `const engine = supervise(this, () => {})
    for (const name of ['start', 'status']) this.addCmd(name, { run: () => engine[name]() })`
  const top = "import { supervise } from '@addons/plugin/supervise'"
  const dir = pluginDir({ id: 'mill' }, body, { top })
  const host = await testHost({ dir }, { home: tempDir() })
  onTestFinished(() => host.close())
  await host.call('start')
  await host.uninstall('mill')
  await host.install(dir, { enable: true })
  expect(await host.call('status')).toMatchObject({ wanted: false, running: false, events: [] })
})

test.each([{ breth: 1 }, { breath: -1 }, { name: '../x' }, { interval: 0 }])(
  '%o is refused',
  (options) => {
    expect(() => supervise(new BasePlugin(), () => {}, options)).toThrow(/An engine has/)
  },
)
