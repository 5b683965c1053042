// The parts of the Chat Completions protocol that its services have in common.
import { type Asked, halves, type Json, newId, type Reply, refuse } from './service.js'

/** Each call is answered by the messages that follow it at once, and nothing else is answered. */
export function checkResults(messages: Json[]) {
  let open: string[] = []
  for (const message of [...messages, {}]) {
    if (message.role === 'tool') {
      if (!open.includes(message.tool_call_id)) {
        refuse(
          "Messages with role 'tool' must be a response to a preceding message with 'tool_calls'",
        )
      }
      open.splice(open.indexOf(message.tool_call_id), 1)
    } else if (open.length > 0) {
      refuse(
        `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${open.join(', ')}`,
      )
    } else {
      open = message.tool_calls?.map((call: Json) => call.id) ?? []
    }
  }
}

/** The calls of a reply, whole, as this protocol writes them. */
export const toolCalls = ({ calls = [] }: Reply, makeId: (name: string, index: number) => string) =>
  calls.map(({ name, arguments: input = {}, id }, index) => ({
    id: id ?? makeId(name, index),
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }))

/** The deltas of text and calls. A call comes as its id and name, and then its arguments in pieces. */
export const deltas = ({ text }: Reply, calls: ReturnType<typeof toolCalls>) => [
  ...halves(text).map((content) => ({ content })),
  ...calls.flatMap((call, index) => [
    { tool_calls: [{ ...call, index, function: { name: call.function.name, arguments: '' } }] },
    ...halves(call.function.arguments).map((piece) => ({
      tool_calls: [{ index, function: { arguments: piece } }],
    })),
  ]),
]

/** A whole stream: the deltas, why they ended, and the usage if it was asked for. */
export function* chunks(all: object[], reply: Reply, { body, tokens }: Asked) {
  const head = {
    id: newId('chatcmpl-'),
    object: 'chat.completion.chunk',
    created: 1,
    model: body.model,
  }
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    ...head,
    choices: [{ index: 0, delta, finish_reason }],
  })
  yield* all.map((delta, index) => chunk(index === 0 ? { role: 'assistant', ...delta } : delta))
  yield chunk({}, reply.finish ?? (reply.calls?.length ? 'tool_calls' : 'stop'))
  if (body.stream_options?.include_usage) {
    const usage = { prompt_tokens: tokens, completion_tokens: 9, total_tokens: tokens + 9 }
    yield { ...head, choices: [], usage }
  }
  yield 'data: [DONE]\n\n'
}
