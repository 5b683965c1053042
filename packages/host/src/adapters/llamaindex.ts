import type { ToolCallOutcome } from '@addons/core/internal/turn'
import type { JSONValue } from '@llamaindex/core/global'
import type { BaseToolWithCall } from '@llamaindex/core/llms'
import { type Adaptable, type AdapterOptions, bind } from './bind.js'

export type { Adaptable, AdapterOptions }

/** Settings to spread into `agent`. The tools also suit `llm.exec`. */
export interface LlamaIndexSettings {
  /** The system prompt after the add-ons' hooks, unless it is empty. */
  systemPrompt: string | undefined
  /** One for each command on offer. */
  tools: BaseToolWithCall[]
}

/** Gives the commands and prompt hooks of a host or a tenant to LlamaIndex. */
export async function forLlamaIndex(
  host: Adaptable,
  options: AdapterOptions = {},
): Promise<LlamaIndexSettings> {
  const { system, commands } = await bind(host, options)
  const tools = commands.map(({ name, description, parameters, run }) => ({
    metadata: { name, description, parameters },
    call: async (input: object) => toOutput(await run(input)),
  }))
  return { systemPrompt: system, tools }
}

// LlamaIndex encodes every output again, which would turn the quotes of JSON text into backslashes.
function toOutput({ text, reply }: ToolCallOutcome): JSONValue {
  if (typeof reply?.result !== 'object') return text
  try {
    return JSON.parse(text) ?? text
  } catch {
    // It was cut to size, or the command gave its own text for the model.
    return text
  }
}
