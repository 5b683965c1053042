// DeepSeek, whose models think unless they are told not to.
import { checkResults, chunks, deltas, toolCalls } from './chat-completions.js'
import { checkFunctions } from './openai-rules.js'
import {
  type Endpoint,
  halves,
  type Json,
  newId,
  Refusal,
  refuse,
  type Service,
  THOUGHT,
} from './service.js'

const chat: Endpoint = {
  check({ body }) {
    checkFunctions(body.tools?.map((tool: Json) => tool.function))
    checkResults(body.messages)
    for (const [index, { role, reasoning_content }] of body.messages.entries()) {
      if (role === 'developer') refuse(undecodable(`messages[${index}].role`, role))
      // In a request with tools, every earlier answer has its reasoning. Where there was none, as
      // in another provider's answer, the empty string will do.
      const needed = body.tools && role === 'assistant' && body.thinking?.type !== 'disabled'
      if (needed && typeof reasoning_content !== 'string') {
        refuse('The `reasoning_content` in the thinking mode must be passed back to the API.')
      }
    }
  },
  stream(reply, asked) {
    const thoughts = halves(THOUGHT).map((piece) => ({ content: null, reasoning_content: piece }))
    const calls = toolCalls(reply, (_name, index) => newId(`call_0${index}_`))
    // A comment keeps the connection open while the request waits its turn.
    return [': keep-alive\n\n', ...chunks([...thoughts, ...deltas(reply, calls)], reply, asked)]
  },
  tooLong: (tokens, window) =>
    new Refusal(
      `This model's maximum context length is ${window} tokens. However, you requested ${tokens} tokens (${tokens} in the messages, 0 in the completion). Please reduce the length of the messages or completion.`,
    ),
}

const undecodable = (at: string, value: string) =>
  `Failed to deserialize the JSON body into the target type: ${at}: unknown variant \`${value}\``

/** DeepSeek. */
export const deepseek: Service = {
  base: '/v1',
  model: 'deepseek-v4-pro',
  endpoints: { '/chat/completions': chat },
  models: () => ({
    object: 'list',
    data: [{ id: deepseek.model, object: 'model', owned_by: 'deepseek' }],
  }),
  error: ({ message }) => ({
    error: { message, type: 'invalid_request_error', param: null, code: 'invalid_request_error' },
  }),
  noImages: () => new Refusal(`${undecodable('messages[0]', 'image_url')}, expected \`text\``),
}
