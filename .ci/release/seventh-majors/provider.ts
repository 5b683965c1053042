import assert from 'node:assert/strict'
import { test } from 'node:test'
import { BaseLLM } from '@addons/llm'
import { model, setUp } from './setup.js'

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=='

class Provider extends BaseLLM {
  override aiSdk() {
    return model
  }
}

test("a turn with a tool and a picture runs on a provider's v4 model", async (t) => {
  assert.equal(model.specificationVersion, 'v4')
  const { host, runs } = await setUp(t, { approve: () => true })
  await host.add(Provider, { manifest: { id: 'acme' } })
  const requests = t.mock.method(globalThis, 'fetch')
  const attachments = [{ name: 'dot.png', data: PIXEL }]
  const { text } = await host.chat('Wipe it', { model: 'acme/any', attachments }).result()
  assert.deepEqual([text, runs()], ['Done', 1])
  const sent = String(requests.mock.calls.at(-1)?.arguments[1]?.body)
  assert(sent.includes(`"url":"data:image/png;base64,${PIXEL}"`), sent)
})
