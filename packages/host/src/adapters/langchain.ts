import { ToolMessage } from '@langchain/core/messages'
import {
  DynamicStructuredTool,
  type StructuredTool,
  type ToolRunnableConfig,
} from '@langchain/core/tools'
import { type Adaptable, type AdapterOptions, type BoundCommand, bind } from './bind.js'

export type { Adaptable, AdapterOptions }

/** Settings to spread into `createAgent`. The tools also suit `bindTools` and `ToolNode`. */
export interface LangChainSettings {
  /** The system prompt after the add-ons' hooks, unless it is empty. */
  systemPrompt: string | undefined
  /** One for each command on offer. */
  tools: StructuredTool[]
}

/** Gives the commands and prompt hooks of a host or a tenant to LangChain.js. */
export async function forLangChain(
  host: Adaptable,
  options: AdapterOptions = {},
): Promise<LangChainSettings> {
  const { system, commands } = await bind(host, options)
  return { systemPrompt: system, tools: commands.map(toTool) }
}

function toTool(command: BoundCommand): StructuredTool {
  const { name, description, parameters, addon, effect, run } = command
  const fields = {
    name,
    description,
    metadata: { addon, effect },
    async func(input: unknown, _manager: unknown, config?: ToolRunnableConfig) {
      const { text, isError } = await run(input as object, { signal: config?.signal })
      const id = config?.toolCall?.id
      if (!isError || !id) return text
      return new ToolMessage({ name, content: text, tool_call_id: id, status: 'error' })
    },
  }
  // LangChain would check arguments before the host has decoded them, and answer with a stack
  // trace. So the model is shown the schema, and calls go through a twin that accepts anything.
  const shown = new DynamicStructuredTool({ ...fields, schema: parameters })
  const twin = new DynamicStructuredTool({ ...fields, schema: {} })
  return Object.assign(shown, { call: twin.call.bind(twin) })
}
