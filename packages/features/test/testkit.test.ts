import { testHost } from '@addons/features/testkit'
import { BasePlugin } from '@addons/plugin'
import { afterEach, expect, test, vi } from 'vitest'
import { pluginDir } from '../../host/test/hosts.js'

afterEach(() => void vi.useRealTimers())

test('a class starts once, with its options, and talks to the scripted model', async () => {
  const starts = []
  class Asker extends BasePlugin {
    token = this.addOption('token', 'text', { secret: true })
    ask = this.addCmd('ask', { run: () => this.host.complete('Well?') })
    start() {
      starts.push(this.token.value)
      this.bus.emit('up')
    }
  }
  const host = await testHost(Asker, { options: { token: 'sesame-123' } })
  host.script(['Yes'])
  expect(await host.call('ask')).toBe('Yes')
  expect(host.requests).toHaveLength(1)
  expect(starts).toEqual(['sesame-123'])
  expect(host.messages.map(({ topic }) => topic)).toContain('addon.up')
  await host.close()
})

test('a folder is loaded by its manifest', async () => {
  const body = `const word = this.addOption('word', 'text'); this.addCmd('say', { run: () => word.value })`
  const host = await testHost(
    { dir: pluginDir({ id: 'sayer' }, body) },
    { options: { word: 'hi' } },
  )
  const turn = await host.play('Say it', [{ calls: [{ name: 'say' }] }, 'Done'])
  expect([host.id, turn.calls[0].result]).toEqual(['sayer', 'hi'])
  await host.close()
})

test('advance lets each timer finish its work before the next', async () => {
  vi.useFakeTimers()
  let beats = 0
  class Beater extends BasePlugin {
    start() {
      void (async () => {
        for (; beats < 100; beats++) await new Promise((resolve) => setTimeout(resolve, 1000))
      })()
    }
  }
  const host = await testHost(Beater, { clock: vi })
  await host.advance(60_000)
  expect(beats).toBe(60)
  await host.close()
})

test('close fails on a leak, and on a logged error that the test did not take', async () => {
  class Careless extends BasePlugin {
    leak = this.addCmd('leak', { run: () => void setInterval(() => {}, 1000) })
    hear = this.bus.on('ping', () => Promise.reject(new Error('Deaf')))
  }
  const leaky = await testHost(Careless)
  await leaky.call('leak')
  await expect(leaky.close()).rejects.toMatchObject({ code: 'E_LEAK' })

  const host = await testHost(Careless)
  host.bus.emit('ping')
  await host.settle()
  expect(host.takeErrors()).toHaveLength(1)
  host.bus.emit('ping')
  await host.settle()
  await expect(host.close()).rejects.toThrow('Deaf')
})
