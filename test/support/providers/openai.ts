// OpenAI, with both of its APIs.
import { checkResults, chunks, deltas, toolCalls } from './chat-completions.js'
import { responses } from './openai-responses.js'
import { checkFunctions, checkLength, checkParameters } from './openai-rules.js'
import {
  type Endpoint,
  type Json,
  newId,
  Refusal,
  refuse,
  type Service,
  unknownKey,
} from './service.js'

const PARAMETERS = `messages model audio frequency_penalty function_call functions logit_bias logprobs
  max_completion_tokens metadata modalities moderation n parallel_tool_calls prediction
  presence_penalty prompt_cache_key prompt_cache_options prompt_cache_retention reasoning_effort
  response_format safety_identifier seed service_tier stop store stream stream_options temperature
  tool_choice tools top_logprobs top_p user verbosity web_search_options`

const chat: Endpoint = {
  check({ body }) {
    // Models that reason have another name for this limit.
    if ('max_tokens' in body) {
      refuse(
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        { param: 'max_tokens', code: 'unsupported_parameter' },
      )
    }
    checkParameters(body, PARAMETERS)
    // From GPT-5.6 on, a model reasons unless it is told not to, and then takes no tools here.
    const effort = body.reasoning_effort ?? (/^gpt-(5\.6|6)/.test(body.model) ? 'medium' : 'none')
    if (body.tools && effort !== 'none') {
      refuse(
        `Function tools with reasoning_effort are not supported for ${body.model} in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.`,
        { param: 'reasoning_effort' },
      )
    }
    checkFunctions(body.tools?.map((tool: Json) => tool.function))
    for (const [index, message] of body.messages.entries())
      checkMessage(message, `messages[${index}]`)
    checkResults(body.messages)
  },
  stream: (reply, asked) =>
    chunks(
      [
        { content: '' },
        ...deltas(
          reply,
          toolCalls(reply, () => newId('call_')),
        ),
      ],
      reply,
      asked,
    ),
  tooLong: (tokens, window) =>
    new Refusal(
      `This model's maximum context length is ${window} tokens. However, your messages resulted in ${tokens} tokens. Please reduce the length of the messages.`,
      { param: 'messages', code: 'context_length_exceeded' },
    ),
}

function checkMessage(message: Json, at: string) {
  // OpenAI itself may let another service's fields pass here. Groq and Mistral, with its API, do not.
  const foreign = unknownKey(message, 'role content name refusal audio tool_calls tool_call_id')
  if (foreign) refuse(`Unknown parameter: '${at}.${foreign}'.`, { code: 'unknown_parameter' })
  // Only a message with calls may have no content, and a list of calls is never empty.
  if (message.content == null && !message.tool_calls) {
    refuse("Invalid value for 'content': expected a string, got null.", { param: `${at}.content` })
  }
  if (message.tool_calls?.length === 0) refuse(`Invalid '${at}.tool_calls': empty array.`)
  for (const [index, call] of message.tool_calls?.entries() ?? []) {
    checkParameters(call, 'id type function', `${at}.tool_calls[${index}].`)
    checkLength(call.id, 40, `${at}.tool_calls[${index}].id`)
  }
  // A picture comes only from the user.
  if (message.role !== 'user' && message.content?.some?.((part: Json) => part.image_url)) {
    refuse(`Invalid '${at}'. Image URLs are only allowed for messages with role 'user'.`)
  }
}

/** OpenAI, with a current model. */
export const openai: Service = {
  base: '/v1',
  model: 'gpt-6-luna',
  endpoints: { '/responses': responses, '/chat/completions': chat },
  // The list says nothing of windows or pictures, and holds models that do not chat.
  models: () => ({
    object: 'list',
    data: ['gpt-6-luna', 'gpt-5.4-mini', 'gpt-4o-mini', 'text-embedding-3-small'].map((id) => ({
      id,
      object: 'model',
      created: 1,
      owned_by: 'system',
      shutdown_date: id === 'gpt-4o-mini' ? '2027-01-14' : null,
    })),
  }),
  error: ({ message, fields: { param = null, code = null } }) => ({
    error: { message, type: 'invalid_request_error', param, code },
  }),
  noImages: () =>
    new Refusal('Invalid content type. image_url is only supported by certain models.'),
}
