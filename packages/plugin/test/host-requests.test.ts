import { BasePlugin } from '@addons/plugin'
import { expect, test } from 'vitest'
import { open, provide } from './turn-support.js'

/** A plugin whose model and whose command `wait` never answer. `asked` gives the signal that they got. */
async function stalling() {
  let plugin
  let hear
  const asked = new Promise((resolve) => {
    hear = resolve
  })
  const stall = (signal) => {
    hear(signal)
    return new Promise((resolve) => signal.addEventListener('abort', resolve))
  }
  class Asker extends BasePlugin {
    start() {
      plugin = this
    }
  }
  const kit = await open(
    (self) => {
      self.addCmd('wait', { run: (_args, { signal }) => stall(signal) })
      provide(self, async function* (_request, { signal }) {
        await stall(signal)
        yield { type: 'text', text: 'Late' }
      })
    },
    { others: { asker: Asker } },
  )
  await kit.kernel.slots.get('asker').activate()
  return { kit, host: plugin.host, asked }
}

test.each([
  ['complete', (host, signal) => host.complete('Well?', { model: 'own/m', signal })],
  ['call', (host, signal) => host.call('wait', {}, { signal })],
])('a signal cancels host.%s()', async (_name, ask) => {
  const { host, asked } = await stalling()
  const controller = new AbortController()
  const answer = ask(host, controller.signal)
  const signal = await asked
  controller.abort()
  await expect(answer).rejects.toMatchObject({ code: 'E_CANCELLED' })
  expect(signal.aborted).toBe(true)
})

test('the end of an add-on cancels its host.complete()', async () => {
  const { kit, host, asked } = await stalling()
  const answer = host.complete('Well?', { model: 'own/m' }).catch(({ code }) => code)
  const signal = await asked
  await kit.kernel.slots.get('asker').stop('disable')
  expect(await answer).toBe('E_CANCELLED')
  expect(signal.aborted).toBe(true)
})
