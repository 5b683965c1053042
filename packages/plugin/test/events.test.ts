import { readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { BasePlugin, Event } from '@addons/plugin'
import { describe, expect, it, vi } from 'vitest'
import { hasShared, shared } from '../../../test/support/files.js'
import { stopTimers } from '../../../test/support/time.js'
import { kitOf, pluginOf } from './kits.js'

const on = (listener) => pluginOf((p) => p.on(Event.USER_SEND, listener))
const append = (text) =>
  on(({ data }) => {
    data.value += text
  })

it.skipIf(!hasShared)("has the specification's 46 events", () => {
  expect(Event).toEqual(JSON.parse(readFileSync(shared('vectors', 'events.json'), 'utf8')))
})

describe('dispatch', () => {
  it('runs listeners in order, awaiting each, and counts events', async () => {
    const slow = on(async ({ data }) => {
      await setTimeout(5)
      data.value += 'a'
    })
    const kit = await kitOf(slow, { others: { b: append('b'), c: append('c') } })
    const first = await kit.dispatch(Event.USER_SEND, { value: '' })
    const second = await kit.dispatch(Event.USER_SEND, { value: '' })
    expect(first.data.value).toBe('abc')
    expect(second.callId).toBe(first.callId + 1)
  })

  it('keeps a stopped event from later listeners', async () => {
    const kit = await kitOf(
      on((event) => {
        event.stop = true
      }),
      { others: { b: append('b') } },
    )
    expect(await kit.dispatch(Event.USER_SEND, { value: '' })).toMatchObject({
      stop: true,
      data: { value: '' },
    })
  })

  it("keeps one listener's throw, rejection or hang from the rest, and reports each by name", async () => {
    stopTimers()
    let wake
    const others = {
      rejects: on(() => Promise.reject('no')),
      hangs: on(async ({ data }) => {
        await new Promise((resolve) => (wake = resolve))
        data.value = 'too late'
      }),
      last: append('reached'),
    }
    const kit = await kitOf(
      on(() => null.field),
      { others, timeouts: { listener: 20 } },
    )
    const dispatching = kit.kernel.dispatch(Event.USER_SEND, { value: '' })
    await expect.poll(() => wake).toBeDefined()
    await vi.advanceTimersByTimeAsync(100)
    const event = await dispatching
    await wake()
    expect(event.data.value).toBe('reached')
    expect(kit.logs.map(({ addon, error }) => [addon, error.code])).toEqual([
      ['addon', 'E_LISTENER_FAILED'],
      ['rejects', 'E_LISTENER_FAILED'],
      ['hangs', 'E_TIMEOUT'],
    ])
    await expect(kit.tick().then(() => kit.dispatch(Event.CTX_END))).rejects.toThrow('field')
  })

  it('takes a listener that start() adds, until its undo', async () => {
    class Once extends BasePlugin {
      start() {
        const undo = this.on(Event.USER_SEND, ({ data }) => {
          data.value = 'heard'
          undo()
          undo()
        })
      }
    }
    const kit = await kitOf(Once)
    expect((await kit.dispatch(Event.USER_SEND, { value: '' })).data.value).toBe('heard')
    expect((await kit.dispatch(Event.USER_SEND, { value: '' })).data.value).toBe('')
  })

  it('lets start() dispatch and call without waiting for itself', async () => {
    let seen
    class Eager extends pluginOf((p) => p.addCmd('own', { run: () => 'mine' })) {
      async start() {
        seen = [
          await this.host.call('own'),
          (await this.host.dispatch(Event.USER_SEND, { value: 'x' })).data.value,
        ]
      }
      handle() {}
    }
    stopTimers()
    await kitOf(Eager)
    expect(seen).toEqual(['mine', 'x'])
  })

  it('refuses an unknown event', async () => {
    await expect((await kitOf(append(''))).dispatch('user.sent')).rejects.toMatchObject({
      code: 'E_EVENT_UNKNOWN',
    })
  })
})

describe('the bus', () => {
  it.each([
    ['a.b', ['a.b']],
    ['a.*', ['a.b', 'a.c']],
    ['*.b.*', ['a.b.c']],
    ['a.#', ['a', 'a.b', 'a.c', 'a.b.c']],
    ['#', ['a', 'a.b', 'a.c', 'a.b.c', 'ab']],
  ])('matches %s', async (pattern, expected) => {
    const heard = []
    const kit = await kitOf(pluginOf((p) => p.bus.on(pattern, ({ topic }) => heard.push(topic))))
    for (const topic of ['a', 'a.b', 'a.c', 'a.b.c', 'ab']) await kit.emit(topic)
    expect(heard).toEqual(expected)
  })

  it("sends under the add-on's own id, with the data as it was", async () => {
    const run = (p) => () => {
      const data = { n: 1 }
      for (const topic of ['saved', 'addon.saved', 'other.saved']) p.bus.emit(topic, data)
      data.n = 2
    }
    const kit = await kitOf(pluginOf((p) => p.addCmd('go', { run: run(p) })))
    await kit.call('go')
    expect(kit.messages).toEqual([
      { topic: 'addon.saved', data: { n: 1 }, seq: 1 },
      { topic: 'addon.saved', data: { n: 1 }, seq: 2 },
      { topic: 'addon.other.saved', data: { n: 1 }, seq: 3 },
    ])
  })

  it('keeps a failing listener from the others', async () => {
    const heard = []
    const good = pluginOf((p) => p.bus.on('x', ({ data }) => heard.push(data)))
    const kit = await kitOf(
      pluginOf((p) => p.bus.on('x', () => Promise.reject(new Error('no')))),
      { others: { good } },
    )
    await expect(kit.emit('x', 1)).rejects.toMatchObject({
      code: 'E_LISTENER_FAILED',
      addon: 'addon',
    })
    expect(heard).toEqual([1])
  })

  it('lets timers run beside a listener that answers itself for ever', async () => {
    const kit = await kitOf(pluginOf((p) => p.bus.on('#', () => p.bus.emit('again'))))
    kit.kernel.bus.emit('go')
    expect(await setTimeout(1, 'ran')).toBe('ran')
  })
})
