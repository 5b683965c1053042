// OpenRouter, in front of Gemini. It ignores fields that it does not know.
import { chunks, deltas, toolCalls } from './chat-completions.js'
import { checkGemini, gemini, googleError, sign } from './gemini.js'
import {
  type Endpoint,
  halves,
  type Json,
  newId,
  Refusal,
  type Service,
  THOUGHT,
} from './service.js'

const format = 'google-gemini-v1'

const chat: Endpoint = {
  // A signature reaches Gemini only from `reasoning_details`.
  check: ({ body }) =>
    checkGemini(
      body,
      ({ reasoning_details: details }) =>
        details?.find((detail: Json) => detail.type === 'reasoning.encrypted')?.data,
    ),
  stream(reply, asked) {
    // An id holds the function's name, so it can be longer than OpenAI allows.
    const calls = toolCalls(reply, (name) => newId(`tool_${name}_`, 20))
    const thoughts = halves(THOUGHT).map((text) => ({
      content: '',
      reasoning: text,
      reasoning_details: [{ type: 'reasoning.text', text, format, index: 0 }],
    }))
    // The signature has the same index as the text, and comes after the calls.
    const signed = calls.slice(0, 1).map((call) => ({
      reasoning_details: [
        { type: 'reasoning.encrypted', data: sign(call), id: call.id, format, index: 0 },
      ],
    }))
    const all = [...thoughts, ...deltas(reply, calls), ...signed]
    return [': OPENROUTER PROCESSING\n\n', ...chunks(all, reply, asked)]
  },
  tooLong: (tokens, window) =>
    new Refusal(
      `This endpoint's maximum context length is ${window} tokens. However, you requested about ${tokens} tokens (${tokens} of text input).`,
      { upstream: false },
    ),
}

/** OpenRouter. */
export const openrouter: Service = {
  base: '/api/v1',
  model: `google/${gemini.model}`,
  endpoints: { '/chat/completions': chat },
  models: ({ window, vision }) => ({
    data: [
      {
        id: openrouter.model,
        name: 'Google: Gemini 3.6 Flash',
        context_length: window,
        architecture: {
          input_modalities: vision ? ['text', 'image'] : ['text'],
          output_modalities: ['text'],
        },
        supported_parameters: ['max_tokens', 'reasoning', 'temperature', 'tool_choice', 'tools'],
      },
    ],
  }),
  // When it is the provider that refuses, the reason is in its own answer, which is quoted as text.
  error(refusal) {
    const { status: code, message, fields } = refusal
    if (fields.upstream === false) return { error: { message, code } }
    const metadata = { raw: JSON.stringify(googleError(refusal), null, 2), provider_name: 'Google' }
    return { error: { message: 'Provider returned error', code, metadata } }
  },
  noImages: () =>
    new Refusal('No endpoints found that support image input', { status: 404, upstream: false }),
}
