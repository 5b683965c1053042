import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import { BasePlugin, Event } from '@addons/plugin'
import { testPlugin } from '@addons/plugin/testkit'
import { describe, expect, it, onTestFinished } from 'vitest'
import { addonDir } from '../../../test/support/files.js'
import { kitOf, pluginOf } from './kits.js'

const starting = (start) =>
  class extends BasePlugin {
    start() {
      return start(this)
    }
  }
const listen = async () => {
  const server = createServer((_request, response) => response.end('ok')).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return server
}
const child = () =>
  spawn(process.execPath, ['-e', 'setTimeout(() => {}, 20000)'], { stdio: 'ignore' })

describe('leaks', () => {
  it.each([
    ['a timer', () => setInterval(() => {}, 1000), clearInterval],
    ['a timer', () => setInterval(() => {}, 1000).unref(), clearInterval],
    ['a server', listen, (server) => server.close()],
    ['a child process', child, (process) => process.kill()],
  ])(
    'fails a plugin that leaves %s, and passes one that defers its release',
    async (what, make, release) => {
      let left
      const leaky = await testPlugin(
        starting(async () => {
          left = await make()
        }),
      )
      await expect(leaky.close()).rejects.toMatchObject({
        code: 'E_LEAK',
        message: expect.stringContaining(what),
      })
      release(left)

      const tidy = await testPlugin(
        starting(async (p) => {
          const made = await make()
          p.defer(() => release(made))
        }),
      )
      await expect(tidy.close()).resolves.toBeUndefined()
    },
  )

  it('says where the leak was made', async () => {
    const kit = await testPlugin(starting(() => void setTimeout(() => {}, 9000)))
    await expect(kit.close()).rejects.toThrow(/a timer, made at .*testkit\.test\.ts/)
  })

  it("blames neither fetch's idle connection nor the test's own timer", async () => {
    const server = await listen()
    const timer = setInterval(() => {}, 1000)
    onTestFinished(
      () => [server.close(), server.closeAllConnections(), clearInterval(timer)] && undefined,
    )
    const run = async () => (await fetch(`http://127.0.0.1:${server.address().port}`)).text()
    const kit = await testPlugin(pluginOf((p) => p.addCmd('get', { run })))
    expect(await kit.call('get')).toBe('ok')
    await expect(kit.close()).resolves.toBeUndefined()
  })
})

it('stops with shutdown, destroy, then what was deferred, newest first and past a failure', async () => {
  const order = []
  class Tidy extends BasePlugin {
    start() {
      this.defer(() => order.push('first'))
      this.defer(() => Promise.reject(new Error('stuck')))
      this.defer(async () => order.push('last'))
      this.defer(() => order.push('early'))()
    }
    shutdown(enabled) {
      order.push(`shutdown ${enabled}`)
    }
    destroy() {
      order.push('destroy')
    }
  }
  await expect((await testPlugin(Tidy)).close()).rejects.toThrow('A cleanup failed: stuck')
  expect(order).toEqual(['early', 'shutdown true', 'destroy', 'last', 'first'])
})

it("takes its id, name and translations from the plugin's folder, and switches language live", async () => {
  const dir = addonDir(
    { id: 'greeter', name: { en_US: 'Greeter' } },
    {
      'locale/locale.en.ini': '[LOCALE]\nhi = Hello, {name}\nbye = Bye',
      'locale/locale.pl.ini': '[LOCALE]\nHI = Cześć, {name}',
    },
  )
  const run = (p) => () => [
    p.id,
    p.name,
    p.trans('Hi', { name: 'Ada' }),
    p.trans('bye'),
    p.trans('none'),
  ]
  const kit = await kitOf(
    pluginOf((p) => p.addCmd('say', { run: run(p) })),
    { dir },
  )
  expect(await kit.call('say')).toEqual(['greeter', 'Greeter', 'Hello, Ada', 'Bye', 'none'])
  await kit.setApp({ lang: 'pl' })
  expect(await kit.call('say')).toEqual(['greeter', 'Greeter', 'Cześć, Ada', 'Bye', 'none'])
})

it('gives a data folder that goes with the kit', async () => {
  const kit = await testPlugin(pluginOf((p) => p.addCmd('where', { run: () => p.dataDir })))
  const dir = await kit.call('where')
  expect(existsSync(dir)).toBe(true)
  await kit.close()
  expect(existsSync(dir)).toBe(false)
})

it('copies what crosses, so a plugin cannot lean on a shared object', async () => {
  let kept
  const kit = await kitOf(
    pluginOf((p) =>
      p.on(Event.USER_SEND, ({ data }) => {
        kept = data
      }),
    ),
  )
  const event = await kit.dispatch(Event.USER_SEND, { value: 'sent' })
  kept.value = 'changed afterwards'
  expect(event.data.value).toBe('sent')
})

it('runs the periodic hooks on demand, and scripts host.complete()', async () => {
  const seen = []
  class Ticking extends BasePlugin {
    onUpdate() {
      seen.push('update')
    }
    async onPostUpdate() {
      seen.push(await this.host.complete('Status?'))
    }
  }
  const kit = await kitOf(Ticking)
  kit.script([({ messages }) => `Re: ${messages.at(-1).content}`])
  await kit.tick()
  expect(seen).toEqual(['update', 'Re: Status?'])
})

it('fails a turn that outruns its script', async () => {
  const kit = await kitOf(pluginOf((p) => p.addCmd('go', { run() {} })))
  await expect(kit.play('Go', [{ calls: [{ name: 'go' }] }])).rejects.toThrow(
    'more often than the script allows',
  )
})
