import type { RunnableToolFunctionWithoutParse } from 'openai/lib/RunnableFunction'
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions'
import { type Adaptable, type AdapterOptions, bind } from './bind.js'

export type { Adaptable, AdapterOptions }

/** The adapter's options, and the conversation that goes after the system prompt. */
export interface OpenAiOptions extends AdapterOptions {
  /** The conversation so far. */
  messages?: readonly ChatCompletionMessageParam[]
}

/** Settings to spread into `client.chat.completions.runTools`. */
export interface OpenAiSettings {
  /** The system prompt, then the conversation. */
  messages: ChatCompletionMessageParam[]
  /** One for each command on offer. */
  tools: RunnableToolFunctionWithoutParse[]
}

/** Gives the commands and prompt hooks of a host or a tenant to the `openai` package. */
export async function forOpenAi(
  host: Adaptable,
  { messages = [], ...options }: OpenAiOptions = {},
): Promise<OpenAiSettings> {
  const { system, commands } = await bind(host, options)
  return {
    messages: system ? [{ role: 'system', content: system }, ...messages] : [...messages],
    tools: commands.map(({ name, description, parameters, run }) => ({
      type: 'function',
      function: {
        name,
        description,
        parameters,
        function: async (input, { controller }) =>
          (await run(input, { signal: controller.signal })).text,
      },
    })),
  }
}
