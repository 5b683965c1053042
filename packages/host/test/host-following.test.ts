import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { memoryStorage, useProfile } from '@addons/host'
import { BasePlugin, Event } from '@addons/plugin'
import { describe, expect, it } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { marks, namesIn, openHost, pluginDir, stateOf } from './hosts.js'

const greeter = (version, parts = {}) =>
  pluginDir(
    { id: 'greeter', version },
    `const word = this.addOption('word', 'text', { value: 'Hello' })
    this.addOption('token', 'text', { secret: true })
    this.addCmd('greet', { instruction: 'Greet.', run: () => word.value + ' ${version}' })`,
    parts,
  )

/** A running host, and one that shares nothing with it but the home, as the `addons` command does. */
async function pair(parts = {}) {
  const home = tempDir()
  const other = await openHost({ home, start: false })
  await other.install(greeter('1.0.0', parts))
  await other.enable('greeter')
  return { home, other, host: await openHost({ home }) }
}

describe('a running host', () => {
  it('follows installs, updates, rollbacks and uninstalls, with its tenants', async () => {
    const home = tempDir()
    const [host, other] = [await openHost({ home }), await openHost({ home, start: false })]
    const alice = await host.tenant('alice')
    const greetings = () => Promise.all([host, alice].map((one) => one.call('greet')))
    await other.install(greeter('1.0.0'), { enable: true })
    await expect.poll(greetings).toEqual(['Hello 1.0.0', 'Hello 1.0.0'])
    await other.install(greeter('2.0.0'))
    await expect.poll(greetings).toEqual(['Hello 2.0.0', 'Hello 2.0.0'])
    await other.rollback('greeter')
    await expect.poll(greetings).toEqual(['Hello 1.0.0', 'Hello 1.0.0'])
    await other.uninstall('greeter')
    await expect.poll(() => [host.list(), alice.list(), namesIn(alice)]).toEqual([[], [], []])
    expect(host.logs).toEqual([])
  })

  it('follows settings, switches and policy, with the usual events', async () => {
    const { host, other } = await pair()
    const heard = []
    class Spy extends BasePlugin {
      constructor() {
        super()
        for (const name of [Event.PLUGIN_SETTINGS_CHANGED, Event.DISABLE, Event.ENABLE])
          this.on(name, () => void heard.push(name))
      }
    }
    await host.add(Spy, { manifest: { id: 'spy' } })
    heard.length = 0
    await other.settings.set('greeter', 'word', 'Hi')
    await expect.poll(() => host.call('greet')).toBe('Hi 1.0.0')
    await other.disable('greeter')
    await expect.poll(() => namesIn(host)).toEqual([])
    await other.enable('greeter')
    await expect
      .poll(() => heard)
      .toEqual([Event.PLUGIN_SETTINGS_CHANGED, Event.DISABLE, Event.ENABLE])
    await other.settings.set('app', 'policy_deny', ['greeter'])
    await expect.poll(() => namesIn(host)).toEqual([])
    await other.settings.unset('app', 'policy_deny')
    await expect.poll(() => namesIn(host)).toEqual(['greet'])

    const alice = await host.tenant('alice')
    await (await other.tenant('alice')).settings.set('greeter', 'word', 'Hey')
    await expect.poll(() => alice.call('greet')).toBe('Hey 1.0.0')
  })

  it('takes a burst as one change', async () => {
    const storage = memoryStorage()
    const [host, other] = [await openHost({ storage }), await openHost({ storage, start: false })]
    const started = []
    class Counter extends BasePlugin {
      level = this.addOption('level', 'int', { value: 0 })
      start() {
        started.push(this.level.value)
      }
    }
    for (const one of [host, other]) await one.add(Counter, { manifest: { id: 'counter' } })
    for (let level = 1; level <= 20; level++) await other.settings.set('counter', 'level', level)
    await expect.poll(() => started).toEqual([0, 20])
  })

  it('changes nothing while a file is unreadable or gone for a moment', async () => {
    const { leave, read } = marks(tempDir())
    const { home, host, other } = await pair({ members: `start() { ${leave('started')} }` })
    await other.settings.set('greeter', 'token', 'a-secret-value')
    await expect.poll(read).toEqual(['started', 'started'])
    const config = join(home, 'config.json')
    const text = readFileSync(config, 'utf8')
    writeFileSync(config, text.slice(0, 10))
    await sleep(400)
    writeFileSync(config, text)
    await sleep(600)
    for (const file of [config, join(home, 'addons', '.registry.json')]) {
      renameSync(file, `${file}.away`)
      await sleep(400)
      renameSync(`${file}.away`, file)
    }
    await sleep(600)
    expect([read().length, stateOf(host, 'greeter').state]).toEqual([2, 'active'])
  })

  it('runs the new version of a deferred add-on, before it has heard of the update', async () => {
    const { home, other } = await pair()
    const deaf = await openHost({ home, start: false })
    await other.install(greeter('2.0.0'))
    expect(await deaf.call('greet')).toBe('Hello 2.0.0')
  })

  it('runs no new code under an id that was uninstalled in another profile', async () => {
    const { leave, read } = marks(tempDir())
    const { home, host } = await pair()
    const deaf = await openHost({ home, start: false })
    await useProfile(home, 'work')
    const work = await openHost({ home, start: false })
    await work.uninstall('greeter')
    await work.install(greeter('9.0.0', { top: leave('ran') }))
    await expect(deaf.call('greet')).rejects.toMatchObject({ code: 'E_NOT_INSTALLED' })
    await deaf.reload('greeter')
    await expect
      .poll(() => stateOf(host, 'greeter'))
      .toMatchObject({ version: '9.0.0', enabled: false })
    expect([namesIn(host), namesIn(deaf), read()]).toEqual([[], [], []])
  })
})

it('takes up a value that an add-on stores in another host, without re-creating it', async () => {
  const mark = marks(tempDir())
  const members = `async start() { ${mark.leave('started')} await this.setOptionValue('word', String(Math.random())) }`
  const { home, host } = await pair({ members })
  const second = await openHost({ home })
  await expect.poll(() => host.call('greet')).toBe(await second.call('greet'))
  expect(mark.read()).toEqual(['started', 'started'])
})
