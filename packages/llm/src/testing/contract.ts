import assert from 'node:assert/strict'
import {
  EMBEDDING_POINT,
  type Message,
  MODEL_LIST_POINT,
  MODEL_POINT,
  type Point,
  type ToolDefinition,
} from '@addons/core/internal'
import { type ContractCase, contractCase } from '@addons/core/internal/testkit'
import { inputOf } from '../call-input.js'
import { helpersFor, type LLMHelpers } from './helpers.js'

/** What the contract suite asks a provider for. */
export interface LLMSample {
  /** Which provider, if the add-on has several. */
  provider?: string
  /** A chat model's own id. It is required of a provider that chats. */
  model?: string
  /** An embedding model's own id. It is required of a provider that embeds. */
  embeddingModel?: string
  /** A prompt that makes the model call the tool `get_weather`. Without it, calls are not checked. */
  toolPrompt?: string
}

const WEATHER: ToolDefinition = {
  name: 'get_weather',
  description: 'Get the weather in a city.',
  parameters: { type: 'object', properties: { city: { type: 'string' } } },
}
const TEXTS = ['Bread needs flour and water', 'Zażółć gęślą jaźń 🙂', 'Trains leave at noon']

type Check = (llm: LLMHelpers, model: string, sample: LLMSample) => Promise<void>

/** A case for a provider that offers what is at `point`. */
function offering(point: Point, name: string, check: Check): ContractCase<LLMSample> {
  return contractCase(name, async (kit, sample: LLMSample) => {
    if (!kit.kernel.contributions(point).some(({ addon }) => addon === kit.id)) return
    const field = point === EMBEDDING_POINT ? 'embeddingModel' : 'model'
    assert(sample[field] || point === MODEL_LIST_POINT, `the sample has no ${field}`)
    await check(helpersFor(kit, sample.provider), sample[field] ?? '', sample)
  })
}

/** What every model provider must do. Run it with `checkContract`. */
export const llmContract: ContractCase<LLMSample>[] = [
  offering(MODEL_POINT, 'answers with text, then finishes once', async (llm, model) => {
    const { text, parts } = await llm.ask(model, 'Say hello')
    assert(text !== '', 'there is no text')
    assert.equal(
      parts.findIndex(({ type }) => type === 'finish'),
      parts.length - 1,
    )
  }),
  offering(MODEL_POINT, 'takes a system prompt and earlier messages', async (llm, model) => {
    const messages: Message[] = [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: 'I am Ada' },
      { role: 'assistant', content: 'Noted.' },
      { role: 'user', content: 'Say hello' },
    ]
    assert((await llm.ask(model, { messages })).text !== '', 'there is no text')
  }),
  offering(MODEL_POINT, 'calls a tool and takes its result', async (llm, model, { toolPrompt }) => {
    if (!toolPrompt) return
    const messages: Message[] = [{ role: 'user', content: toolPrompt }]
    const { text, parts } = await llm.ask(model, { messages, tools: [WEATHER] })
    const toolCalls = parts.flatMap((part) => (part.type === 'tool-call' ? [part.call] : []))
    assert(toolCalls.length > 0, 'there is no call')
    messages.push({ role: 'assistant', content: text, toolCalls })
    for (const call of toolCalls) {
      assert.equal(call.name, WEATHER.name)
      assert(inputOf(call), `the arguments are not a JSON object: ${call.arguments}`)
      messages.push({ role: 'tool', callId: call.id, name: call.name, content: 'Sunny' })
    }
    assert((await llm.ask(model, { messages, tools: [WEATHER] })).text !== '', 'there is no text')
  }),
  offering(MODEL_POINT, 'can be left in mid-answer, and used again', async (llm, model) => {
    for await (const _part of llm.stream(model, 'Say hello')) break
    assert((await llm.ask(model, 'Say hello')).text !== '', 'there is no text')
  }),
  offering(EMBEDDING_POINT, 'gives each text its own vector, in order', async (llm, model) => {
    const together = await llm.embed(model, TEXTS)
    for (const [index, text] of TEXTS.entries()) {
      const [alone = []] = await llm.embed(model, [text])
      const gaps = together.map((vector) => distance(vector, alone))
      const [gap = Number.NaN] = gaps.splice(index, 1)
      assert(gap < Math.min(...gaps), `"${text}" has another vector in a batch, or shares one`)
    }
  }),
  offering(MODEL_LIST_POINT, 'lists each model once', async (llm) => {
    const ids = (await llm.models()).map(({ id }) => id)
    assert.deepEqual(ids, [...new Set(ids)])
  }),
]

function distance(a: number[], b: number[]): number {
  return a.reduce((sum, value, index) => sum + (value - (b[index] ?? Number.NaN)) ** 2, 0)
}
