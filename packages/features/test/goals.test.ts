import { background } from '@addons/features/background'
import { goals, listSchedules, listWatches } from '@addons/features/goals'
import { testHost } from '@addons/features/testkit'
import { createHost, memoryStorage } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import * as api from '@addons/plugin/goals'
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const START = Date.parse('2030-03-30T00:00:00Z')

// Intervals stay real, or hours of other features' polling would be played too.
beforeEach(
  () => void vi.useFakeTimers({ now: START, toFake: ['Date', 'setTimeout', 'clearTimeout'] }),
)
afterEach(() => void vi.useRealTimers())

const pass = (ms) => vi.advanceTimersByTimeAsync(ms)
// Over days, as on a machine that sleeps, the clock jumps and the timers run a minute at a time.
async function passHours(hours) {
  for (let half = 0; half < hours * 2; half++) {
    vi.setSystemTime(Date.now() + 29 * MINUTE)
    await pass(MINUTE)
  }
}
const functions = { ...api }
const minutes = () => Math.floor((Date.now() - START) / MINUTE)
const says = (count) => Array.from({ length: count }, () => 'Done.')

function fleet() {
  const world = { credits: 0, checks: 0, ticks: [], heard: [], wiped: 0, work: undefined }
  class Fleet extends BasePlugin {
    constructor() {
      super()
      this.addCmd('use', {
        params: [
          { name: 'name', type: 'str' },
          { name: 'json', type: 'str' },
        ],
        run: async ({ name, json }) => ({ value: await functions[name](this, JSON.parse(json)) }),
      })
      this.addCmd('tick', {
        timeout: 3600,
        run: async (_, call) => {
          world.ticks.push(minutes())
          await world.work?.(call)
          return 'ok'
        },
      })
      this.addCmd('wipe', { effect: 'destructive', run: () => ++world.wiped })
      this.addVerifier('credits', ({ min = 10 }) => {
        world.checks++
        if (world.credits < 0) throw new Error('The bank is closed')
        return { met: world.credits >= min, evidence: world.credits }
      })
      const hooks = ['onMet', 'onChanged', 'onStalled', 'onExpired']
      const hear = (hook) => [hook, ({ id }) => world.heard.push(`${hook} ${id}`)]
      this.addWatchHook(Object.fromEntries(hooks.map(hear)))
    }
  }
  return { world, Fleet }
}

async function open(options = {}, { world, Fleet } = fleet()) {
  const host = await testHost(Fleet, { id: 'fleet', clock: vi, ...options })
  onTestFinished(() => host.close())
  const use = async (name, given = {}, id = 'fleet') =>
    (await host.call(`${id}/use`, { name, json: JSON.stringify(given) })).value
  return { host, world, use }
}

describe('schedules', () => {
  it('takes 45m to mean every 45 minutes, and runs a single time once', async () => {
    const { host, world, use } = await open()
    await use('createSchedule', { id: 'often', every: '45m', command: 'tick' })
    await use('createSchedule', { id: 'once', at: '1h', command: 'tick' })
    await pass(3 * HOUR)
    expect(world.ticks).toEqual([45, 60, 90, 135, 180])
    expect(await listSchedules(host)).toMatchObject([
      { id: 'often', addon: 'fleet', status: 'active', runs: 4 },
      { id: 'once', status: 'done', runs: 1 },
    ])
    expect(await use('cancelSchedule', 'often')).toBe(true)
    expect(await use('cancelSchedule', 'often')).toBe(false)
    await passHours(25)
    expect(world.ticks).toHaveLength(5)
    expect(await listSchedules(host)).toEqual([])
  })

  it.each([
    ['forward', '2030-03-30T00:00Z', '0 9 * * *', ['2030-03-30T08:00Z', '2030-03-31T07:00Z']],
    ['back', '2030-10-26T12:00Z', '30 2 * * *', ['2030-10-27T00:30Z', '2030-10-28T01:30Z']],
  ])('follows a cron in its zone when clocks go %s', async (_, now, cron, times) => {
    vi.setSystemTime(new Date(now))
    const { world, use } = await open()
    await use('createSchedule', { cron, timezone: 'Europe/Warsaw', command: 'tick' })
    await passHours(48)
    expect(world.ticks).toEqual(times.map((time) => (Date.parse(time) - START) / MINUTE))
  })

  it('does not overlap itself', async () => {
    const { world, use } = await open()
    world.work = () =>
      world.ticks.length === 1 && new Promise((done) => setTimeout(done, 35 * MINUTE))
    await use('createSchedule', { every: '10m', command: 'tick' })
    await pass(HOUR)
    expect(world.ticks).toEqual([10, 45, 50, 60])
  })

  it('keeps its time when it is asked for again unchanged', async () => {
    const { world, use } = await open()
    for (let round = 0; round < 3; round++) {
      await use('createSchedule', { id: 'report', every: '1h', command: 'tick' })
      await pass(25 * MINUTE)
    }
    expect(world.ticks).toEqual([60])
  })

  it.each([
    [undefined, 0],
    [() => true, 2],
  ])('leaves destructive calls to the app (%#)', async (approve, wiped) => {
    const { host, world, use } = await open({ approve })
    host.script([{ calls: [{ name: 'wipe' }] }, 'Done.'])
    await use('createSchedule', { at: '1m', prompt: 'Wipe it' })
    await use('createSchedule', { at: '2m', command: 'wipe' })
    await host.advance(3 * MINUTE)
    expect(host.requests).toHaveLength(2)
    expect(world.wiped).toBe(wiped)
    expect(host.takeErrors()).toHaveLength(approve ? 0 : 1)
  })
})

describe('watches', () => {
  async function follow(definition, credits) {
    const opened = await open()
    await opened.use('createWatch', { id: 'w', verifier: 'credits', ...definition })
    for (const value of credits) {
      opened.world.credits = value
      await pass(30_000)
    }
    return opened
  }

  it.each([
    ['fires once', {}, [0, 10, 0, 10], ['onMet w'], 'met'],
    ['repeats on each rise', { repeat: true }, [10, 11, 0, 10], ['onMet w', 'onMet w'], 'active'],
    ['fires on a change', { trigger: 'change' }, [1, 1, 2, 2], ['onChanged w'], 'active'],
    ['stalls once', { stall_after: 2 }, [1, 1, 1, 1, 1], ['onStalled w'], 'active'],
    ['has not stalled yet', { stall_after: 2 }, [1, 1, 2, 2], [], 'active'],
    ['expires', { deadline: '45s' }, [0, 0, 10], ['onExpired w'], 'expired'],
  ])('%s', async (_, definition, credits, heard, status) => {
    const { host, world } = await follow(definition, credits)
    expect(world.heard).toEqual(heard)
    expect(await listWatches(host)).toMatchObject([{ status }])
  })

  it('takes a failed check for no news, and logs it once', async () => {
    const { host, world } = await follow({ repeat: true }, [10, -1, -1, 10])
    expect(world.heard).toEqual(['onMet w'])
    expect(host.takeErrors()).toMatchObject([{ message: expect.stringContaining('is closed') }])
  })

  it('runs its prompt, and is hidden from other add-ons', async () => {
    const other = fleet()
    const { host, world, use } = await open({ others: { other: other.Fleet } })
    host.script(says(1))
    await use('createWatch', { id: 'w', verifier: 'credits', run_prompt: 'Celebrate' })
    expect(await use('listWatches', {}, 'other')).toEqual([])
    expect(await use('cancelWatch', 'w', 'other')).toBe(false)
    world.credits = 10
    await host.advance(MINUTE)
    expect(JSON.stringify(host.requests)).toContain('Celebrate')
    expect([world.heard, other.world.heard]).toEqual([['onMet w'], []])
  })
})

describe('goal loops', () => {
  const loop = { id: 'rich', goal: 'Ten credits', verifier: 'credits', prompt: 'Go', every: '45m' }

  it('replaces the first, and retires itself with no further turn', async () => {
    const { host, world, use } = await open()
    host.script(says(9))
    await use('startGoalLoop', { ...loop, every: '1m' })
    await use('startGoalLoop', { ...loop, interval: '1d' })
    await pass(100 * MINUTE)
    world.credits = 10
    await passHours(3)
    expect(host.requests).toHaveLength(2)
    expect(world.heard).toEqual(['onMet goal-loop:rich'])
    expect(await listSchedules(host)).toMatchObject([{ status: 'done', runs: 2 }])
  })

  it('gives up after its last turn', async () => {
    const { host, world, use } = await open()
    host.script(says(9))
    await use('startGoalLoop', { ...loop, every: '1m', max_turns: 3 })
    await pass(HOUR)
    expect(host.requests).toHaveLength(3)
    expect(world.heard).toEqual(['onExpired goal-loop:rich'])
  })

  it('stops, with both its halves', async () => {
    const { host, use } = await open()
    await use('startGoalLoop', loop)
    expect(await use('stopGoalLoop', 'rich')).toBe(true)
    expect(await use('stopGoalLoop', 'rich')).toBe(false)
    expect([await listWatches(host), await listSchedules(host)]).toEqual([[], []])
  })
})

describe('hosts', () => {
  it('fires once among two, and goes on when the leader closes', async () => {
    const [shared, storage] = [fleet(), memoryStorage()]
    const leader = await open({ storage }, shared)
    const { use, world } = await open({ storage }, shared)
    await use('createSchedule', { every: '1m', command: 'tick' })
    await pass(2 * MINUTE)
    await leader.host.close()
    await pass(2 * MINUTE)
    expect(world.ticks).toEqual([1, 2, 3, 4])
  })

  it('fires once even if both believe that they lead', async () => {
    const [shared, storage] = [fleet(), memoryStorage()]
    const lease = async () => ({ signal: new AbortController().signal, release: async () => {} })
    storage.tenant('').lease = lease
    await open({ storage }, shared)
    const { use, world } = await open({ storage }, shared)
    await use('createSchedule', { every: '1m', command: 'tick' })
    await use('createWatch', { verifier: 'credits', interval: '1m' })
    await pass(3 * MINUTE)
    expect([world.ticks, world.checks]).toEqual([[1, 2, 3], 3])
  })

  it('catches up once after a restart', async () => {
    const [shared, storage] = [fleet(), memoryStorage()]
    const caller = await open({ storage, background: false }, shared)
    await caller.use('createSchedule', { every: '10m', command: 'tick' })
    await pass(55 * MINUTE)
    await caller.host.close()
    const { world } = await open({ storage }, shared)
    await pass(10 * MINUTE)
    expect(world.ticks).toEqual([55, 60])
  })

  it('fires nothing after disable, cancels what runs, and resumes on enable', async () => {
    const { host, world, use } = await open()
    await host.disable('fleet')
    await pass(MINUTE)
    const idleTimers = vi.getTimerCount()
    await host.enable('fleet')
    vi.setSystemTime(START)
    let signal
    world.work = (call) => {
      signal = call.signal
      return new Promise((done) => signal.addEventListener('abort', done))
    }
    await use('createSchedule', { every: '1m', command: 'tick' })
    await use('createSchedule', { every: '2h', prompt: 'Go' })
    await use('createWatch', { verifier: 'credits' })
    await pass(MINUTE)
    await host.disable('fleet')
    expect(signal.aborted).toBe(true)
    const { checks } = world
    await passHours(3)
    expect([world.ticks, world.checks, host.requests]).toEqual([[1], checks, []])
    expect(vi.getTimerCount()).toBe(idleTimers)

    world.work = undefined
    host.script(says(1))
    await host.enable('fleet')
    await host.settle()
    expect([world.ticks, world.checks, host.requests.length]).toEqual([[1, 181], checks + 1, 1])
  })

  it('waits while a setting is missing', async () => {
    const { world, Fleet } = fleet()
    class Keyed extends Fleet {
      key = this.addOption('key', 'text', { required: true })
    }
    const { host, use } = await open({ options: { key: 'one' } }, { world, Fleet: Keyed })
    await use('createSchedule', { every: '1m', command: 'tick' })
    await host.settings.unset('fleet', 'key')
    await pass(3 * MINUTE)
    await host.settings.set('fleet', 'key', 'two')
    await pass(MINUTE)
    await host.reload('fleet')
    await pass(MINUTE)
    expect(world.ticks).toEqual([3, 4, 5])
  })

  it('keeps what start() stores over a restart, but not over an uninstall', async () => {
    vi.useRealTimers()
    const code = (body) => `import { BasePlugin } from '@addons/plugin'
      import { createSchedule } from '@addons/plugin/goals'
      export default class extends BasePlugin { async start() { ${body} } }`
    const addon = (body) =>
      addonDir({ id: 'fleet', entrypoint: 'index.js:default' }, { 'index.js': code(body) })
    const options = { home: await tempDir(), features: [goals(), background()] }
    const first = await createHost(options)
    const making = `await createSchedule(this, { id: 'daily', every: '1d', prompt: 'Go' })`
    await first.install(await addon(making), { enable: true })
    const stored = await listSchedules(first)
    await first.close()

    const host = await createHost(options)
    onTestFinished(() => host.close())
    expect(stored).toHaveLength(1)
    expect(await listSchedules(host)).toEqual(stored)
    await host.uninstall('fleet')
    await host.install(await addon(''), { enable: true })
    expect(await listSchedules(host)).toEqual([])
  })

  it.each([true, false])("drops a tenant's jobs at an uninstall (home: %s)", async (hasHome) => {
    vi.useRealTimers()
    const code = `import { BasePlugin } from '@addons/plugin'
      import { createSchedule } from '@addons/plugin/goals'
      export default class extends BasePlugin {
        plan = this.addCmd('plan', { run: () => createSchedule(this, { every: '1d', prompt: 'Go' }) })
      }`
    const dir = addonDir({ id: 'fleet', entrypoint: 'index.js:default' }, { 'index.js': code })
    const host = await createHost({ home: hasHome ? tempDir() : undefined, features: [goals()] })
    onTestFinished(() => host.close())
    await host.install(dir, { enable: true })
    const alice = await host.tenant('alice')
    await alice.call('plan')
    await host.uninstall('fleet')
    await host.install(dir, { enable: true })
    expect(await listSchedules(alice)).toEqual([])
    await alice.call('plan')
    expect(await listSchedules(alice)).toHaveLength(1)
  })
})

describe('slips', () => {
  it.each([
    ['createWatch', { verifier: 'credit' }, 'no verifier "credit"'],
    ['createWatch', { verifier: 'credits', stallAfter: 2 }, 'unknown field'],
    ['createWatch', { verifier: 'credits', interval: 30 }, 'no valid "interval"'],
    ['createWatch', { verifier: 'credits', interval: '1s' }, 'too often'],
    ['createSchedule', { every: '10s', prompt: 'Go' }, 'too often'],
    ['createSchedule', { every: '1.5h', prompt: 'Go' }, 'not a duration'],
    ['createSchedule', { every: '1h', at: '1h', prompt: 'Go' }, 'exactly one'],
    ['createSchedule', { every: '1h', command: 'other/tick' }, 'no command'],
    ['createSchedule', { at: '2031-01-01T09:00', prompt: 'Go' }, 'not a time'],
    ['createSchedule', { at: '2031-02-30T09:00Z', prompt: 'Go' }, 'not a time'],
    ['createSchedule', { at: '2020-01-01T09:00Z', prompt: 'Go' }, 'in the past'],
    ['createSchedule', { cron: '* * * * * *', prompt: 'Go' }, 'five fields'],
    ['createSchedule', { cron: '0 0 30 2 *', prompt: 'Go' }, 'never comes'],
    ['createSchedule', { cron: '@daily', timezone: 'Mars/Base', prompt: 'Go' }, 'Mars/Base'],
    ['startGoalLoop', { id: 'a', goal: 'b', verifier: 'credits', prompt: 'c', every: 'x' }, '"x"'],
  ])('%s refuses %j', async (name, given, message) => {
    const { host, use } = await open()
    await expect(use(name, given)).rejects.toThrow(message)
    expect(await host.store.keys('addons/')).toEqual([])
  })

  it('refuses a hundred and first watch', async () => {
    const { use } = await open({ background: false })
    for (let count = 0; count < 100; count++) await use('createWatch', { verifier: 'credits' })
    await expect(use('createWatch', { verifier: 'credits' })).rejects.toThrow('only 100')
  })

  it('refuses a misspelt hook and a repeated verifier', () => {
    const plugin = new BasePlugin()
    plugin.addVerifier('done', () => true)
    expect(() => plugin.addVerifier('done', () => true)).toThrow('twice')
    expect(() => plugin.addWatchHook({ on_met() {} })).toThrow('on_met')
  })
})
