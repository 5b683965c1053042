// OpenAI's Responses API. The stand-in stores nothing, whatever `store` says.
import { checkFunctions, checkLength, checkParameters } from './openai-rules.js'
import {
  type Endpoint,
  halves,
  type Json,
  newId,
  Refusal,
  type Reply,
  refuse,
  seal,
  THOUGHT,
} from './service.js'

const PARAMETERS = `background context_management conversation include input instructions
  max_output_tokens max_tool_calls metadata model moderation parallel_tool_calls
  previous_response_id prompt prompt_cache_key prompt_cache_options prompt_cache_retention reasoning
  safety_identifier service_tier store stream stream_options text tool_choice tools top_logprobs
  truncation user temperature top_p`

/** The fields of each kind of item, and how its id begins. */
const ITEMS: Record<string, [fields: string, prefix: string]> = {
  message: ['role content phase', 'msg'],
  reasoning: ['summary content encrypted_content', 'rs'],
  function_call: ['call_id name arguments namespace', 'fc'],
  function_call_output: ['call_id output', 'fc'],
}

/** The Responses API. */
export const responses: Endpoint = {
  check({ body }) {
    checkParameters(body, PARAMETERS)
    // A model that reasons is not sampled in other ways.
    const param = ['temperature', 'top_p'].find((key) => key in body)
    if (param && body.reasoning?.effort !== 'none') {
      refuse(`Unsupported parameter: '${param}' is not supported with this model.`, { param })
    }
    if (body.previous_response_id)
      refuse(`Previous response with id '${body.previous_response_id}' not found.`)
    const functions = body.tools?.filter((tool: Json) => tool.type === 'function') ?? []
    // Unlike in Chat Completions, a function's fields lie in the tool itself.
    if (functions.some((tool: Json) => !tool.name))
      refuse("Missing required parameter: 'tools[0].name'.")
    checkFunctions(functions)
    const input: Json[] = Array.isArray(body.input) ? body.input : []
    for (const [index, item] of input.entries())
      checkItem(item, `input[${index}]`, input[index + 1])
    // Each call has its output, and each output its call.
    const ids = (type: string) =>
      input.filter((item) => item.type === type).map((item) => item.call_id)
    const [calls, outputs] = [ids('function_call'), ids('function_call_output')]
    for (const id of [...calls, ...outputs]) {
      if (!outputs.includes(id)) refuse(`No tool output found for function call ${id}.`)
      if (!calls.includes(id))
        refuse(`No tool call found for function call output with call_id ${id}.`)
    }
  },

  *stream(reply, { body, tokens }) {
    let sequence_number = 0
    const event = (type: string, fields: object) => ({
      type: `response.${type}`,
      sequence_number: sequence_number++,
      ...fields,
    })
    const head = { id: newId('resp_'), object: 'response', created_at: 1, model: body.model }
    yield event('created', { response: { ...head, status: 'in_progress', output: [] } })
    const output = outputOf(reply, body)
    for (const [output_index, item] of output.entries()) {
      for (const [type, fields] of eventsOf(item)) yield event(type, { output_index, ...fields })
    }
    const usage = { input_tokens: tokens, output_tokens: 9, total_tokens: tokens + 9 }
    const end = (status: string, fields = {}) =>
      event(status, { response: { ...head, status, output, usage, ...fields } })
    if (reply.finish === 'error') {
      yield end('failed', {
        error: { code: 'server_error', message: 'The model failed to answer.' },
      })
    } else if (reply.finish === 'length') {
      yield end('incomplete', { incomplete_details: { reason: 'max_output_tokens' } })
    } else yield end('completed')
  },

  // It gives no number.
  tooLong: () =>
    new Refusal(
      'Your input exceeds the context window of this model. Please adjust your input and try again.',
      { param: 'input', code: 'context_length_exceeded' },
    ),
}

function checkItem(item: Json, at: string, next: Json) {
  const { type = 'message', id, encrypted_content: encrypted } = item
  // An item that is named by its id alone is looked up, and nothing was stored.
  if (type === 'item_reference' || (type === 'reasoning' && !encrypted)) {
    refuse(
      `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false. Try again with \`store\` set to true, or remove this item from your input.`,
      { status: 404, param: 'input' },
    )
  }
  const [fields, prefix] =
    ITEMS[type] ?? refuse(`Invalid value: '${type}'.`, { param: `${at}.type` })
  checkParameters(item, `type id status ${fields}`, `${at}.`)
  if (id && !id.startsWith(prefix)) {
    refuse(`Invalid '${at}.id': '${id}'. Expected an ID that begins with '${prefix}'.`)
  }
  if (item.call_id) checkLength(item.call_id, 64, `${at}.call_id`)
  // The assistant's text is `output_text`, and everyone else's parts are `input_` something.
  const side = item.role === 'assistant' ? 'output_' : 'input_'
  const wrong = item.role && item.content.find?.((part: Json) => !part.type.startsWith(side))
  if (wrong)
    refuse(`Invalid value: '${wrong.type}'.`, { param: `${at}.content`, code: 'invalid_value' })
  if (type !== 'reasoning') return
  if (!item.summary) refuse(`Missing required parameter: '${at}.summary'.`)
  // Reasoning is OpenAI's own, whole, and under the id that it was given.
  const owner = encrypted.split('.')[0]
  if (encrypted !== encrypt(id ?? owner)) {
    refuse(`The encrypted content for item ${id} could not be verified.`, {
      code: 'invalid_encrypted_content',
    })
  }
  // It comes with what it led to.
  if (!next || next.role === 'user') {
    refuse(`Item '${id}' of type 'reasoning' was provided without its required following item.`)
  }
}

const encrypt = (id: string) => `${id}.${seal('openai', id)}`

function outputOf({ text, calls = [] }: Reply, body: Json): Json[] {
  const id = newId('rs_')
  const summary = body.reasoning?.summary ? [{ type: 'summary_text', text: THOUGHT }] : []
  const content = [{ type: 'output_text', text, annotations: [] }]
  const phase = calls.length > 0 ? 'commentary' : 'final_answer'
  return [
    { type: 'reasoning', id, summary, encrypted_content: encrypt(id) },
    ...(text
      ? [
          {
            type: 'message',
            id: newId('msg_'),
            role: 'assistant',
            status: 'completed',
            phase,
            content,
          },
        ]
      : []),
    ...calls.map((call) => ({
      type: 'function_call',
      id: newId('fc_'),
      status: 'completed',
      call_id: call.id ?? newId('call_'),
      name: call.name,
      arguments: JSON.stringify(call.arguments ?? {}),
    })),
  ]
}

function* eventsOf(item: Json): Iterable<[type: string, fields: object]> {
  const added = (start: object): [string, object] => [
    'output_item.added',
    { item: { ...item, ...start } },
  ]
  function* text(name: string, at: object, key: string, whole: string): Iterable<[string, object]> {
    for (const delta of halves(whole)) yield [`${name}.delta`, { ...at, delta }]
    yield [`${name}.done`, { ...at, [key]: whole }]
  }
  function* parts(
    kind: string,
    name: string,
    index: string,
    all: Json[],
  ): Iterable<[string, object]> {
    for (const [position, part] of all.entries()) {
      const at = { item_id: item.id, [index]: position }
      yield [`${kind}.added`, { ...at, part: { ...part, text: '' } }]
      yield* text(name, at, 'text', part.text)
      yield [`${kind}.done`, { ...at, part }]
    }
  }
  if (item.type === 'reasoning') {
    // The encrypted content is whole only when the item is done.
    yield added({ summary: [], encrypted_content: item.encrypted_content.slice(0, -8) })
    yield* parts('reasoning_summary_part', 'reasoning_summary_text', 'summary_index', item.summary)
  } else if (item.type === 'message') {
    yield added({ status: 'in_progress', content: [] })
    yield* parts('content_part', 'output_text', 'content_index', item.content)
  } else {
    yield added({ status: 'in_progress', arguments: '' })
    yield* text('function_call_arguments', { item_id: item.id }, 'arguments', item.arguments)
  }
  yield ['output_item.done', { item }]
}
