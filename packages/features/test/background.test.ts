import { background, whileLeading } from '@addons/features/background'
import { expect, test, vi } from 'vitest'
import { openHost } from '../../host/test/hosts.js'

test('work that throws is logged, and the rest runs under the lease until the host closes', async () => {
  const stop = vi.fn()
  const sound = [vi.fn(() => stop), vi.fn(() => stop)]
  const broken = () => {
    throw new Error('No fuel')
  }
  const works = (tenant) => {
    for (const work of [sound[0], broken, sound[1]]) whileLeading(tenant, work)
  }
  const host = await openHost({ features: [works, background()] })
  expect(sound.map(({ mock }) => mock.calls.length)).toEqual([1, 1])
  expect(host.logs).toMatchObject([{ message: 'Background work failed: No fuel' }])
  expect(await host.store.lease('background')).toBeUndefined()
  await host.close()
  expect(stop).toHaveBeenCalledTimes(2)
})
