import type { ModelPart, ModelRequest, ToolCall } from '@addons/core/internal'
import type {
  Response,
  ResponseOutputItem,
  ResponseStreamEvent,
} from 'openai/resources/responses/responses'
import type { History } from '../carried.js'
import { streamFailure } from '../failures.js'
import type { Provider } from '../provider.js'
import { send } from '../retry.js'
import { DONE, readEvents } from './chunks.js'
import { type Output, toBody } from './responses-body.js'
import { openSession } from './session.js'

/** A gateway may put an error of its own in any event. */
type Event = ResponseStreamEvent & { error?: unknown }

/** Sends one request to the Responses API, and streams its answer. */
export async function* streamResponse(
  provider: Provider,
  request: ModelRequest,
  signal?: AbortSignal,
  refusal?: string,
): AsyncGenerator<ModelPart> {
  const session = await openSession<Output>(provider, request, 'responses', !!refusal)
  const { client, target, remoteTools, history } = session
  const body = toBody(request, history.messages, remoteTools, provider.parseArgs(request.model))
  const response = await send(
    () => client.responses.create(body, { signal, maxRetries: 0 }).asResponse(),
    target,
    signal,
  )
  try {
    yield* readAnswer(readEvents<Event>(response), history)
  } catch (error) {
    throw streamFailure(error, target)
  }
}

async function* readAnswer(
  events: AsyncIterable<Event | typeof DONE>,
  history: History<Output>,
): AsyncGenerator<ModelPart> {
  const items: ResponseOutputItem[] = []
  let response: Response | undefined
  for await (const event of events) {
    if (event === DONE) continue
    if (event.error) throw event.error
    switch (event.type) {
      case 'response.output_text.delta':
      case 'response.refusal.delta':
        yield { type: 'text', text: event.delta }
        break
      case 'response.reasoning_text.delta':
      case 'response.reasoning_summary_text.delta':
        yield { type: 'reasoning', text: event.delta }
        break
      case 'response.output_item.done':
        items.push(event.item)
        break
      case 'response.completed':
      case 'response.incomplete':
        response = event.response
        break
      case 'response.failed':
        throw event.response.error ?? new Error('the model failed, and gave no reason')
      case 'error':
        throw { code: event.code, message: event.message }
    }
  }
  if (!response) throw new Error('it ended before the model had finished')
  const calls = items.flatMap((item): ToolCall[] =>
    item.type === 'function_call'
      ? [{ id: item.call_id, name: item.name, arguments: item.arguments }]
      : [],
  )
  for (const call of calls) yield { type: 'tool-call', call }
  const { usage, incomplete_details } = response
  const cut = incomplete_details?.reason?.replace('max_output_tokens', 'length')
  yield {
    type: 'finish',
    reason: cut ?? (calls.length > 0 ? 'tool_calls' : 'stop'),
    ...(usage && { usage: { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens } }),
    extra: history.stamp(toOutput(items), calls),
  }
}

/**
 * Nothing is stored at the server, so reasoning that came as an id alone cannot go back. An item
 * that keeps its own id is refused without the reasoning that led to it.
 */
function toOutput(items: ResponseOutputItem[]): Output {
  const kept = items.filter(
    (item) => item.type !== 'reasoning' || item.encrypted_content || item.content?.length,
  )
  if (kept.length === items.length) return kept.map(toSlot)
  return kept.map((item) => toSlot({ ...item, id: undefined } as ResponseOutputItem))
}

function toSlot(item: ResponseOutputItem): Output[number] {
  switch (item.type) {
    case 'message': {
      const texts = item.content.map((part) => ('text' in part ? part.text : part.refusal))
      return { part: { ...item, content: [] }, length: texts.join('').length }
    }
    case 'function_call':
      return { part: { ...item, arguments: '' }, call: true }
    default:
      return { part: item as Output[number]['part'] }
  }
}
