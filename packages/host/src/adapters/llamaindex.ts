import type { BaseToolWithCall } from '@llamaindex/core/llms'
import { type Adaptable, type AdapterOptions, bind } from './bind.js'

export type { Adaptable, AdapterOptions }

/** Settings to spread into `agent`. The tools also suit `llm.exec`. */
export interface LlamaIndexSettings {
  systemPrompt: string | undefined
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
    call: async (input: object) => (await run(input)).text,
  }))
  return { systemPrompt: system, tools }
}
