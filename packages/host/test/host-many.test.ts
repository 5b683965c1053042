import { BasePlugin } from '@addons/plugin'
import { expect, it, onTestFinished, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { namesIn, openHost, pluginDir, stateOf } from './hosts.js'

const FIND = `this.addCmd('find', { run: () => this.id })`

/** A host with these add-ons installed, and a mark for each later write of its config. */
async function hostWith(addons) {
  const host = await openHost({ home: tempDir() })
  for (const [id, [body, parts]] of Object.entries(addons))
    await host.install(pluginDir({ id }, body, parts))
  const written = []
  host.store.watch((key) => key === 'config' && written.push(key))
  return { host, written }
}

it('enables a list in two writes, naming in its order, and disables one in one write', async () => {
  const { host, written } = await hostWith({ a: [FIND], b: [FIND], c: [FIND] })
  await host.enable(['c', 'a', 'b'])
  expect(written).toEqual(['config', 'config'])
  expect(await host.store.get('config')).toMatchObject({
    enabled: { a: true, b: true, c: true },
    names: { find: 'c/find', a_find: 'a/find', b_find: 'b/find' },
  })
  expect(host.folders('b').map(({ id }) => id)).toEqual(['b'])

  await host.disable(['a', 'b'])
  expect(written).toHaveLength(3)
  expect(namesIn(host)).toEqual(['find'])
  expect(host.contributions('command').map(({ addon }) => addon)).toEqual(['c'])
  expect(host.folders('b')).toEqual([])

  await expect(host.disable(['c', 'nobody'])).rejects.toMatchObject({ code: 'E_NOT_INSTALLED' })
  expect(await host.call('find')).toBe('c')
})

it('enables those before one that cannot load, and no others', async () => {
  const { host } = await hostWith({ a: [FIND], b: [`throw new Error('No')`], c: [FIND] })
  await expect(host.enable(['a', 'b', 'c'])).rejects.toMatchObject({ code: 'E_LOAD_FAILED' })
  expect((await host.store.get('config')).enabled).toEqual({ a: true })
  expect(await host.call('find')).toBe('a')
})

it('runs the rest of a list when one cannot start', async () => {
  const members = `start() { throw new Error('No') }`
  const { host } = await hostWith({ a: ['', { members }], b: [FIND] })
  await expect(host.enable(['a', 'b'])).rejects.toMatchObject({ code: 'E_START_FAILED' })
  expect(stateOf(host, 'a').state).toBe('failed')
  expect(await host.call('find')).toBe('b')
})

it('tells a watcher once of a change to many, before the change resolves', async () => {
  const host = await openHost()
  const ids = Array.from({ length: 20 }, (_, index) => `a${index}`)
  for (const id of ids)
    await host.add(
      class extends BasePlugin {
        id = id
      },
      { manifest: { id } },
    )
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const enabled = []
  host.onChange(() => enabled.push(host.list().filter((addon) => addon.enabled).length))
  await host.disable(ids)
  await host.enable(ids)
  expect(enabled).toEqual([0, 20])
})
