import assert from 'node:assert/strict'
import { test } from 'node:test'
import { forAiSdk } from '@addons/host/ai-sdk'
import { forOpenAi } from '@addons/host/openai'
import { generateText, type ModelMessage, streamText } from 'ai'
import OpenAI from 'openai'
import { baseURL, messages, model, setUp } from './setup.js'

for (const approved of [true, false]) {
  for (const [generate, tool, max_commands] of [
    [generateText, 'wipe', 3],
    [streamText, 'wipe', 3],
    [streamText, 'run_command', 2],
  ] as const) {
    test(`${generate.name} holds ${tool} until it is told ${approved}`, async (t) => {
      const { host, runs } = await setUp(t, { defaults: { max_commands } })
      const settings = { model, ...(await forAiSdk(host)) }
      const first = await generate({ ...settings, messages })
      const request = (await first.content).find((part) => part.type === 'tool-approval-request')
      assert(request)
      assert.equal(request.toolCall.toolName, tool)
      assert.equal(runs(), 0)

      const { approvalId } = request
      const history: ModelMessage[] = [
        ...messages,
        ...(await first.responseMessages),
        { role: 'tool', content: [{ type: 'tool-approval-response', approvalId, approved }] },
      ]
      const second = await generate({ ...settings, messages: history })
      assert.deepEqual([await second.text, runs()], ['Done', Number(approved)])
    })
  }

  for (const status of ['approved', 'not-applicable'] as const) {
    test(`a toolApproval of ${status} leaves it to a host that says ${approved}`, async (t) => {
      const { host, runs } = await setUp(t, { approve: () => approved })
      const settings = { model, messages, ...(await forAiSdk(host)) }
      const { text } = await generateText({ ...settings, toolApproval: () => status })
      assert.deepEqual([text, runs()], ['Done', Number(approved)])
    })
  }

  test(`runTools obeys a host that says ${approved}`, async (t) => {
    const { host, runs } = await setUp(t, { approve: () => approved })
    const { completions } = new OpenAI({ baseURL, apiKey: 'made-up' }).chat
    const runner = completions.runTools({ model: 'any', ...(await forOpenAi(host, { messages })) })
    assert.deepEqual([await runner.finalContent(), runs()], ['Done', Number(approved)])
  })
}

// If a library dropped a type that ours import, it would become `any` with no error.
type Settings = Awaited<ReturnType<typeof forAiSdk>> | Awaited<ReturnType<typeof forOpenAi>>
// @ts-expect-error
'text' satisfies Settings['tools']
