// One awaited event to 10 listeners, while 990 other add-ons listen to another event.
import assert from 'node:assert/strict'
import { createHooks } from 'hookable'
import { AsyncSeriesHook } from 'tapable'
import { createHost } from '../../packages/host/dist/index.js'
import { BasePlugin, Event } from '../../packages/plugin/dist/index.js'
import { microseconds, range } from '../in-process.js'

const ADDONS = 1000
const LISTENERS = 10

async function measure(interleave, style, makeListener) {
  const host = await createHost({ env: {} })
  const hooks = createHooks()
  const series = new AsyncSeriesHook(['event'])
  try {
    for (const index of range(ADDONS)) {
      const id = `addon_${index}`
      const name = index < LISTENERS ? Event.USER_SEND : Event.AI_NAME
      const listener = makeListener()
      class Listening extends BasePlugin {
        constructor() {
          super()
          this.on(name, listener)
        }
      }
      await host.add(Listening, { manifest: { id } })
      hooks.hook(name, listener)
      if (index < LISTENERS) series[style === 'sync' ? 'tap' : 'tapPromise'](id, listener)
    }
    const senders = {
      ours: (data) => host.dispatch(Event.USER_SEND, data),
      hookable: (data) => hooks.callHook(Event.USER_SEND, { data }),
      tapable: (data) => series.promise({ data }),
    }
    const contenders = {}
    for (const [name, send] of Object.entries(senders)) {
      const data = { value: '', heard: 0 }
      await send(data)
      assert.equal(data.heard, LISTENERS)
      contenders[name] = microseconds(100_000, () => send({ value: '', heard: 0 }))
    }
    const { ours, hookable, tapable } = await interleave(contenders, 11)
    const work = `One awaited event to 10 ${style} listeners, 1,000 add-ons present`
    return [
      { work, peer: 'hookable', ours, theirs: hookable, unit: 'µs', goal: 2 },
      { work: 'The same', peer: 'tapable', ours, theirs: tapable, unit: 'µs' },
    ]
  } finally {
    await host.close()
  }
}

export default async function ({ interleave }) {
  return [
    ...(await measure(interleave, 'sync', () => (event) => void event.data.heard++)),
    ...(await measure(interleave, 'async', () => async (event) => void event.data.heard++)),
  ]
}
