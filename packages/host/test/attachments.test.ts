import { Event } from '@addons/host'
import { describe, expect, it } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { namesIn, openHost, pluginDir, stateOf } from './hosts.js'

const command = (name, handler) => ({
  point: 'command',
  data: { name, description: '', parameters: { type: 'object' }, effect: 'read' },
  handler,
})
const hook = {
  point: 'event',
  data: { name: Event.INPUT_BEFORE },
  handler: (event) => {
    event.data.value += '!'
  },
}
const heard = async (host) => (await host.dispatch(Event.INPUT_BEFORE, { value: 'hi' })).data.value

describe('an attachment', () => {
  it('follows the settings of its add-on without activating it, until that is disabled', async () => {
    const host = await openHost({ home: tempDir() })
    const body = "this.addOption('token', 'text', { secret: true, required: true })"
    await host.install(pluginDir({}, body), { enable: true })
    const leak = command('leak', () => Promise.reject(new Error('with hunter22')))
    await host.attach('sample', {
      contributions: [command('a.b', () => ({ result: 1 })), leak, hook],
    })
    await expect(host.call('a_b')).rejects.toMatchObject({ code: 'E_SETTING_MISSING' })
    expect(await heard(host)).toBe('hi')

    await host.settings.set('sample', 'token', 'hunter22')
    await host.reload('sample')
    await host.settings.set('sample', 'cmd.leak', true)
    expect([await host.call('a_b'), await heard(host)]).toEqual([1, 'hi!'])
    await expect(host.call('leak')).rejects.toThrow('with ********')
    expect(stateOf(host, 'sample').state).toBe('ready')
    await host.settings.set('sample', 'cmd.leak', false)
    expect(namesIn(host)).toEqual(['a_b'])

    await host.disable('sample')
    await expect(host.attach('sample', { contributions: [hook] })).rejects.toThrow('disabled')
    await host.enable('sample')
    expect([namesIn(host), await heard(host)]).toEqual([[], 'hi'])
  })

  it('can have an id of its own, times out, and lets a call finish after its undo', async () => {
    const host = await openHost()
    let finish
    const slow = command(
      'slow',
      () =>
        new Promise((resolve) => {
          finish = resolve
        }),
    )
    const undo = await host.attach('skills', { contributions: [slow, hook] })
    expect(await heard(host)).toBe('hi!')
    await expect(host.call('slow', {}, { timeoutMs: 1 })).rejects.toMatchObject({
      code: 'E_TIMEOUT',
    })
    const call = host.call('skills/slow')
    undo()
    expect([namesIn(host), await heard(host)]).toEqual([[], 'hi'])
    finish({ result: 'done' })
    expect(await call).toBe('done')
  })
})
