// Anthropic's Messages API, with a model that always thinks.
import { checkThinking, signThinking } from './anthropic-thinking.js'
import {
  type Asked,
  type Endpoint,
  halves,
  type Json,
  newId,
  Refusal,
  type Reply,
  refuse,
  type Service,
  seal,
  THOUGHT,
  unknownKey,
} from './service.js'

const PARAMETERS = `max_tokens messages model cache_control container context_management inference_geo
  metadata output_config service_tier speed stop_sequences stream system thinking tool_choice tools`
const MAX_TOKENS = 128_000

/** One block of a conversation, with its author and its place in the request. */
export interface Placed {
  role: string
  at: string
  block: Json
}

const blocksOf = (content: Json = []): Json[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content

/** Messages of one role in a row count as one, so a conversation is in effect a list of blocks. */
const flatten = ({ messages }: Json): Placed[] =>
  messages.flatMap(({ role, content }: Json, index: number) =>
    blocksOf(content).map((block, place) => ({
      role,
      block,
      at: `messages.${index}.content.${place}`,
    })),
  )

const messages: Endpoint = {
  check(asked) {
    const { body, headers } = asked
    if (!headers['anthropic-version']) refuse('anthropic-version: header is required')
    // Current models have no `temperature`, `top_p` or `top_k` either.
    const extra = unknownKey(body, PARAMETERS)
    if (extra) refuse(`${extra}: Extra inputs are not permitted`)
    if (!body.max_tokens) refuse('max_tokens: Field required')
    if (body.max_tokens > MAX_TOKENS) {
      refuse(
        `max_tokens: ${body.max_tokens} > ${MAX_TOKENS}, which is the maximum allowed number of output tokens for ${body.model}`,
      )
    }
    for (const [index, tool] of body.tools?.entries() ?? [])
      checkTool(tool, `tools.${index}.custom`)
    for (const [index, { content }] of body.messages.entries()) {
      if (content.length === 0)
        refuse(`messages.${index}: all messages must have non-empty content`)
    }
    const blocks = flatten(body)
    checkBlocks(blocks)
    // There are four breakpoints for the cache, and the one at the top of the request counts.
    const marked = [
      body,
      ...blocksOf(body.system),
      ...(body.tools ?? []),
      ...blocks.map(({ block }) => block),
    ]
    const marks = marked.filter((each) => each.cache_control).length
    if (marks > 4)
      refuse(`A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`)
    checkThinking(blocks, asked)
  },

  *stream(reply, asked) {
    const usage = { input_tokens: asked.tokens, output_tokens: 1 }
    const message = {
      id: newId('msg_'),
      type: 'message',
      role: 'assistant',
      model: asked.body.model,
    }
    yield { type: 'message_start', message: { ...message, content: [], stop_reason: null, usage } }
    yield { type: 'ping' }
    for (const [index, block] of contentOf(reply, asked).entries()) {
      const [start, deltas] = inPieces(block)
      yield { type: 'content_block_start', index, content_block: { ...block, ...start } }
      yield* deltas.map((delta) => ({ type: 'content_block_delta', index, delta }))
      yield { type: 'content_block_stop', index }
    }
    if (reply.finish === 'error') {
      yield { type: 'error', error: { type: 'api_error', message: 'The model failed to answer.' } }
      return
    }
    const usual = reply.calls?.length ? 'tool_use' : 'end_turn'
    const stop_reason = reply.finish
      ? { length: 'max_tokens', pause: 'pause_turn' }[reply.finish]
      : usual
    yield { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 9 } }
    yield { type: 'message_stop' }
  },

  tooLong: (tokens, window) =>
    new Refusal(`prompt is too long: ${tokens} tokens > ${window} maximum`),
}

function checkTool({ type = 'custom', name, input_schema: schema }: Json, at: string) {
  if (type !== 'custom') return
  if (!/^[\w-]{1,128}$/.test(name))
    refuse(`${at}.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'`)
  if (schema?.type !== 'object') refuse(`${at}.input_schema.type: Field required`)
  if (Object.keys(schema.properties ?? {}).some((key) => !/^[\w.-]{1,64}$/.test(key))) {
    refuse(
      `${at}.input_schema.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'`,
    )
  }
  if (schema.oneOf || schema.allOf || schema.anyOf) {
    refuse(
      `${at}.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level`,
    )
  }
}

function checkBlocks(blocks: Placed[]) {
  const seen = new Set<string>()
  const open = new Set<string>()
  const unanswered = (at: string) =>
    refuse(
      `${at}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...open]}.`,
    )
  for (const [index, { role, at, block }] of blocks.entries()) {
    if (block.type === 'text' && !block.text.trim())
      refuse(`${at}: text content blocks must be non-empty`)
    if (block.type.endsWith('tool_result')) {
      // A result answers a call just before it, and a search's results are as Anthropic sent them.
      if (!open.delete(block.tool_use_id))
        refuse(
          `${at}: unexpected \`tool_use_id\` found in \`${block.type}\` blocks: ${block.tool_use_id}.`,
        )
      const altered = (found: Json) =>
        found.url && found.encrypted_content !== seal('search', found.url)
      if (block.content?.some?.(altered))
        refuse(`${at}: Invalid \`encrypted_content\` in \`search_result\` block`)
    } else if (open.size > 0 && (role === 'user' || blocks[index - 1]?.role === 'user'))
      unanswered(at)
    if (!block.type.endsWith('tool_use')) continue
    // A call has an id of its own, in few characters, and an object for its input.
    if (!/^[\w-]+$/.test(block.id))
      refuse(`${at}.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'`)
    if (seen.has(block.id)) refuse(`${at}: \`tool_use\` ids must be unique`)
    if (block.input?.constructor !== Object)
      refuse(`${at}.tool_use.input: Input should be a valid dictionary`)
    seen.add(block.id)
    open.add(block.id)
  }
  // Only a paused turn, sent back as it came, may end with the assistant.
  const last = blocks.at(-1) ?? refuse('messages: at least one message is required')
  if (last.block.type === 'server_tool_use') return
  if (open.size > 0) unanswered(last.at)
  if (last.role === 'assistant') {
    refuse(
      'This model does not support assistant message prefill. The conversation must end with a user message.',
    )
  }
}

/** A turn pauses before a search, and goes on with what the search found. */
function contentOf({ text, calls = [], finish }: Reply, asked: Asked): Json[] {
  const before = flatten(asked.body)
  const last = before.at(-1)?.block
  const url = 'https://example.com/'
  const found = {
    type: 'web_search_result',
    url,
    title: 'Example',
    encrypted_content: seal('search', url),
    page_age: null,
  }
  const results =
    last.type === 'server_tool_use'
      ? [{ type: 'web_search_tool_result', tool_use_id: last.id, content: [found] }]
      : []
  before.push(...results.map((block) => ({ role: 'assistant', at: '', block })))
  // The text of thinking is left out unless it is asked for.
  const thinking = asked.body.thinking?.display === 'summarized' ? THOUGHT : ''
  const search = {
    type: 'server_tool_use',
    id: newId('srvtoolu_'),
    name: 'web_search',
    input: { query: 'example' },
  }
  return [
    ...results,
    { type: 'thinking', thinking, signature: signThinking(thinking, before, asked) },
    ...(text ? [{ type: 'text', text }] : []),
    ...calls.map(({ name, arguments: input = {}, id = newId('toolu_') }) => ({
      type: 'tool_use',
      id,
      name,
      input,
    })),
    ...(finish === 'pause' ? [search] : []),
  ]
}

/** A block as it is at its start, and the deltas that fill it. */
function inPieces({ type, text, thinking, signature, input }: Json): [object, object[]] {
  const pieces = (type: string, key: string, whole: string) =>
    halves(whole).map((piece) => ({ type, [key]: piece }))
  if (type === 'text') return [{ text: '' }, pieces('text_delta', 'text', text)]
  if (input)
    return [{ input: {} }, pieces('input_json_delta', 'partial_json', JSON.stringify(input))]
  if (type !== 'thinking') return [{}, []]
  const deltas = [
    ...pieces('thinking_delta', 'thinking', thinking),
    { type: 'signature_delta', signature },
  ]
  return [{ thinking: '', signature: '' }, deltas]
}

const ERRORS: Record<number, string> = { 401: 'authentication_error', 404: 'not_found_error' }

/** Anthropic. */
export const anthropic: Service = {
  base: '/v1',
  model: 'claude-sonnet-5-6',
  endpoints: { '/messages': messages },
  key: (headers) => headers['x-api-key'],
  models: ({ window, vision }) => ({
    data: [
      {
        type: 'model',
        id: anthropic.model,
        display_name: 'Claude Sonnet 5.6',
        lifecycle: 'active',
        max_input_tokens: window,
        max_tokens: MAX_TOKENS,
        capabilities: {
          image_input: { supported: vision },
          thinking: {
            supported: true,
            types: { adaptive: { supported: true }, enabled: { supported: false } },
          },
        },
      },
    ],
    has_more: false,
    first_id: anthropic.model,
    last_id: anthropic.model,
  }),
  error: ({ status, message }) => ({
    type: 'error',
    error: { type: ERRORS[status] ?? 'invalid_request_error', message },
    request_id: newId('req_'),
  }),
  noImages: () => new Refusal(`'${anthropic.model}' does not support image input.`),
}
