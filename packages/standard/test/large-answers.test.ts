import { Readable } from 'node:stream'
import { speak } from '@addons/audio'
import { testLLM } from '@addons/llm/testkit'
import { standard } from '@addons/standard'
import { AnthropicProvider } from '@addons/standard/anthropic'
import { OpenAIProvider } from '@addons/standard/openai'
import { expect, onTestFinished, test } from 'vitest'
import { loopback } from '../../../test/support/git-server.js'
import { openHost } from '../../host/test/hosts.js'

const COMMENT = Buffer.from(`: ${'x'.repeat(60_000)}\n\n`)
const REFUSAL = { code: 'E_TOO_LARGE', message: expect.stringContaining('128 MiB') }

/** A server whose every answer has no end. */
async function endless() {
  const { origin, requests } = await loopback((_request, response) => {
    response.setHeader('content-type', 'text/event-stream')
    new Readable({
      read() {
        this.push(COMMENT)
      },
    }).pipe(response)
  })
  return { requests, env: { OPENAI_BASE_URL: origin, ANTHROPIC_BASE_URL: origin } }
}

test.each([
  ['openai', OpenAIProvider, (kit) => kit.ask('m', 'Hi')],
  ['openai', OpenAIProvider, (kit) => kit.embed('m', ['Hi'])],
  ['anthropic', AnthropicProvider, (kit) => kit.ask('m', 'Hi')],
])('%s gives up on an endless answer, and does not ask again (%#)', async (id, source, use) => {
  const { env, requests } = await endless()
  const kit = await testLLM(source, { dir: new URL(`../src/addons/${id}`, import.meta.url), env })
  onTestFinished(() => kit.close())
  await expect(use(kit)).rejects.toMatchObject(REFUSAL)
  expect(requests).toHaveLength(1)
})

test('so does speech', async () => {
  const host = await openHost({ builtins: standard, env: (await endless()).env })
  await expect(speak(host, 'Hi', { provider: 'openai-speech' })).rejects.toMatchObject(REFUSAL)
})
