import { setImmediate as nextTurn } from 'node:timers/promises'
import { BasePlugin, Event } from '@addons/plugin'
import { describe, expect, it } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { stopTimers } from '../../../test/support/time.js'
import { marks, openHost, pluginDir, stateOf } from './hosts.js'

/** A place where an add-on waits until the test lets it pass. */
function gate() {
  let arrive
  let open
  const reached = new Promise((resolve) => {
    arrive = resolve
  })
  const opened = new Promise((resolve) => {
    open = resolve
  })
  const pass = () => {
    arrive()
    return opened
  }
  return { reached, open, pass }
}

function plugin(id, declare, start?) {
  class Sample extends BasePlugin {
    word = this.addOption('word', 'text', { value: 'old' })
    constructor() {
      super()
      this.id = id
      declare(this)
    }
  }
  if (!start) return Sample
  return class extends Sample {
    start() {
      return start(this)
    }
  }
}

const signs = (self) =>
  self.on(Event.INPUT_BEFORE, ({ data }) => {
    data.value += ' signed'
  })

describe('a change of settings', () => {
  it('does not make an event that is under way miss the add-on', async () => {
    const host = await openHost()
    const slow = gate()
    await host.add(plugin('slow', (self) => self.on(Event.INPUT_BEFORE, slow.pass)))
    await host.add(plugin('signer', signs))
    const sending = host.dispatch(Event.INPUT_BEFORE, { value: 'hi' })
    await slow.reached
    await host.settings.set('signer', 'word', 'new')
    slow.open()
    expect((await sending).data.value).toBe('hi signed')
  })

  it('does not make an event that waits for a start miss the add-on', async () => {
    const host = await openHost()
    const slow = gate()
    await host.add(plugin('signer', signs))
    const adding = host.add(
      plugin('slow', (self) => self.on(Event.INPUT_BEFORE, () => {}), slow.pass),
    )
    await slow.reached
    const sending = host.dispatch(Event.INPUT_BEFORE, { value: 'hi' })
    await host.settings.set('signer', 'word', 'new')
    slow.open()
    await adding
    expect((await sending).data.value).toBe('hi signed')
  })

  it('lets a listener finish before its resources are released', async () => {
    const host = await openHost()
    const slow = gate()
    const order = []
    await host.add(
      plugin('slow', (self) => {
        self.defer(() => order.push('released'))
        self.on(Event.INPUT_BEFORE, () => slow.pass().then(() => void order.push('heard')))
      }),
    )
    const sending = host.dispatch(Event.INPUT_BEFORE, { value: 'hi' })
    await slow.reached
    await host.settings.set('slow', 'word', 'new')
    slow.open()
    await sending
    await expect.poll(() => order).toEqual(['heard', 'released'])
  })
})

it('takes a contribution that a feature holds to the current run, and to none after disable', async () => {
  const host = await openHost()
  await host.add(plugin('sample', (self) => self.contribute('word', {}, () => self.word.value)))
  const [held] = host.contributions('word')
  await host.settings.set('sample', 'word', 'new')
  expect(await held.invoke()).toBe('new')
  await host.disable('sample')
  await expect(held.invoke()).rejects.toMatchObject({ code: 'E_CANCELLED' })
})

it('lets a disabled add-on send and call nothing', async () => {
  const host = await openHost()
  const heard = []
  let left
  host.bus.on('#', ({ topic }) => heard.push(topic))
  await host.add(plugin('other', (self) => self.addCmd('ping', { run: () => 'pong' })))
  await host.add(
    plugin(
      'sample',
      () => {},
      (self) => {
        left = self
        self.defer(() => self.bus.emit('goodbye'))
      },
    ),
  )
  await host.disable('sample')
  left.bus.emit('late')
  await expect(left.host.call('ping')).rejects.toMatchObject({ code: 'E_CANCELLED' })
  await nextTurn()
  expect(heard).toEqual(['sample.goodbye'])
})

describe('start() does not wait for itself when it', () => {
  const hears = (name) => (self) => self.on(name, () => {})
  it.each([
    [
      'sets an app setting',
      hears(Event.SETTINGS_CHANGED),
      (self) => self.host.settings.set('lang', 'pl'),
    ],
    [
      'calls a command that sends an event',
      hears(Event.INPUT_BEFORE),
      (self) => self.host.call('send'),
    ],
    [
      'calls a command that calls back',
      (self) => self.addCmd('back', { run: () => 1 }),
      (self) => self.host.call('forth'),
    ],
  ])('%s', async (_, declare, start) => {
    stopTimers()
    const host = await openHost()
    await host.add(
      plugin('other', (self) => {
        self.addCmd('send', { run: () => self.host.dispatch(Event.INPUT_BEFORE, { value: '' }) })
        self.addCmd('forth', { run: () => self.host.call('back') })
      }),
    )
    await host.add(plugin('sample', declare, start))
    expect(stateOf(host, 'sample').state).toBe('active')
  })
})

describe('close', () => {
  it('cancels a call that the next run of an instance waits for', async () => {
    stopTimers()
    const host = await openHost()
    const stuck = gate()
    await host.add(new (plugin('sample', (self) => self.addCmd('wait', { run: stuck.pass })))())
    const calling = host.call('wait').catch(({ code }) => code)
    await stuck.reached
    const setting = host.settings.set('sample', 'word', 'new')
    await nextTurn()
    await host.close()
    await setting
    expect(await calling).toBe('E_CANCELLED')
  })

  it('gives up on a listener that is stuck, and refuses later events', async () => {
    stopTimers()
    const host = await openHost()
    const stuck = gate()
    await host.add(plugin('sample', (self) => self.on(Event.INPUT_BEFORE, stuck.pass)))
    const send = () => host.dispatch(Event.INPUT_BEFORE, { value: 'hi' })
    const sending = send()
    await stuck.reached
    await host.close()
    expect((await sending).data.value).toBe('hi')
    await expect(send()).rejects.toMatchObject({ code: 'E_HOST_CLOSED' })
    await expect(host.prepare()).rejects.toMatchObject({ code: 'E_HOST_CLOSED' })
  })

  it('waits for the cleanup of a replaced run', async () => {
    const host = await openHost()
    const [call, cleanup] = [gate(), gate()]
    const run = (self) => () => {
      self.defer(cleanup.pass)
      return call.pass()
    }
    await host.add(plugin('sample', (self) => self.addCmd('wait', { run: run(self) })))
    const calling = host.call('wait')
    await call.reached
    await host.settings.set('sample', 'word', 'new')
    call.open()
    await Promise.all([calling, cleanup.reached])
    const closing = host.close().then(() => 'closed')
    expect(await Promise.race([closing, nextTurn('waiting')])).toBe('waiting')
    cleanup.open()
    await closing
  })

  it('ends an install that waits for consent, with no code run and nothing installed', async () => {
    const home = tempDir()
    const host = await openHost({ home })
    const mark = marks(tempDir())
    const asking = gate()
    const source = pluginDir({}, '', { top: mark.leave('ran') })
    const installing = host.install(source, { enable: true, consent: asking.pass })
    await asking.reached
    await host.close()
    asking.open(true)
    await expect(installing).rejects.toMatchObject({ code: 'E_HOST_CLOSED' })
    expect(mark.read()).toEqual([])
    expect((await openHost({ home })).list()).toEqual([])
  })
})
