// Gemini, at its endpoint for OpenAI's clients.
import { checkResults, chunks, deltas, toolCalls } from './chat-completions.js'
import {
  type Endpoint,
  type Json,
  newId,
  Refusal,
  refuse,
  type Service,
  seal,
  unknownKey,
} from './service.js'

const PARAMETERS = `messages model max_tokens max_completion_tokens n parallel_tool_calls
  presence_penalty reasoning_effort response_format service_tier stop stream stream_options
  temperature tool_choice tools top_p user extra_body`

/** What Google tells a client to send with a call that Gemini did not make. */
const UNSIGNED = ['skip_thought_signature_validator', 'context_engineering_is_the_way_to_go']

/** The thought signature of a call. */
export const sign = (call: Json) => seal('gemini', call.function.name)

/** What Gemini asks of a conversation, whichever service passes it on. */
export function checkGemini(
  { messages, tools = [] }: Json,
  signatureOf: (message: Json) => unknown,
) {
  // The parameters of a function are an object, with no alternatives beside its fields.
  for (const { name, parameters = { type: 'object' } } of tools.map(
    (tool: Json) => tool.function,
  )) {
    if (parameters.type !== 'object' || parameters.anyOf) {
      refuse(
        `Unable to submit request because \`${name}\` functionDeclaration parameters schema should be of type OBJECT.`,
      )
    }
  }
  if (tools.length > 512) refuse('At most 512 function declarations can be specified.')
  checkResults(messages)
  const turn = messages.findLastIndex((message: Json) => message.role === 'user')
  for (const [index, message] of messages.entries()) {
    const [call] = message.tool_calls ?? []
    const signature = call && signatureOf(message)
    if (signature && ![sign(call), ...UNSIGNED].includes(signature))
      refuse('Corrupted thought signature.')
    // The first call of each step since the user last spoke has its signature.
    if (call && !signature && index > turn) {
      refuse(
        `Function call is missing a thought_signature in functionCall parts. Additional data, function call \`default_api:${call.function.name}\` , position ${index}.`,
      )
    }
  }
}

const chat: Endpoint = {
  check({ body }) {
    const key = unknownKey(body, PARAMETERS)
    if (key) refuse(`Invalid JSON payload received. Unknown name "${key}": Cannot find field.`)
    checkGemini(body, (message) => message.tool_calls[0].extra_content?.google?.thought_signature)
  },
  stream(reply, asked) {
    // Calls come whole and with no index, only the first is signed, and the reason is still `stop`.
    const calls = toolCalls(reply, () => newId('', 8)).map((call, index) => ({
      tool_calls: [
        index ? call : { ...call, extra_content: { google: { thought_signature: sign(call) } } },
      ],
    }))
    return chunks([...deltas(reply, []), ...calls], { ...reply, calls: [] }, asked)
  },
  tooLong: (tokens, window) =>
    new Refusal(
      `The input token count (${tokens}) exceeds the maximum number of tokens allowed (${window}).`,
    ),
}

/** An error as Google's services write it. */
export const googleError = ({ status, message }: Refusal) => ({
  error: { code: status, message, status: status === 404 ? 'NOT_FOUND' : 'INVALID_ARGUMENT' },
})

/** Gemini. */
export const gemini: Service = {
  base: '/v1beta/openai',
  model: 'gemini-3.6-flash',
  endpoints: { '/chat/completions': chat },
  // The ids in its list have a prefix, which a request may leave out.
  models: () => ({
    object: 'list',
    data: [
      {
        id: `models/${gemini.model}`,
        object: 'model',
        owned_by: 'google',
        display_name: 'Gemini 3.6 Flash',
      },
    ],
  }),
  error: (refusal) => [googleError(refusal)],
  noImages: () => new Refusal('Image input modality is not enabled for this model'),
}
