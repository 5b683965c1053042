import {
  AddonError,
  type CommandData,
  type Effect,
  isRecord,
  type JsonSchema,
  type Reply,
} from '@addons/core/internal'
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/client'

/** A server's tools as commands, with a sentence for each that is left out. */
export function toCommands(
  tools: unknown[],
  redact: (text: string) => string,
): { commands: CommandData[]; problems: string[] } {
  const commands = new Map<string, CommandData>()
  const problems: string[] = []
  for (const tool of tools) {
    if (!isRecord(tool) || typeof tool.name !== 'string' || tool.name === '') {
      problems.push('A tool is left out, because it has no name')
      continue
    }
    const { name, title, description = title, inputSchema = {}, annotations, execution } = tool
    if (commands.has(name)) problems.push(`The tool "${name}" is listed twice; the first is used`)
    else if (isRecord(execution) && execution.taskSupport === 'required')
      problems.push(`The tool "${name}" is left out, because it runs only as an MCP task`)
    else if (isForModels(tool)) {
      commands.set(name, {
        name,
        description: typeof description === 'string' ? redact(description) : '',
        parameters: masked(inputSchema, redact),
        effect: effectOf(isRecord(annotations) ? annotations : {}),
      })
    }
  }
  return { commands: [...commands.values()], problems }
}

/** A tool's result as a command's: its structured content, else its text, else its parts. */
export function toReply(
  tool: string,
  { content = [], structuredContent, isError }: CallToolResult,
  hintFor: (failure: string) => string | undefined,
): Reply {
  const text = content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n')
  if (isError) {
    const why = text || JSON.stringify(structuredContent) || 'it gave no reason'
    throw new AddonError('E_COMMAND_FAILED', `${tool} failed: ${why}`, { hint: hintFor(why) })
  }
  const isAllText = content.every(({ type }) => type === 'text')
  if (isAllText) return { result: structuredContent === undefined ? text : structuredContent }
  return { result: content.map(toPart) }
}

/** In MCP, a tool is destructive unless it says otherwise. */
function effectOf({ readOnlyHint, destructiveHint }: Record<string, unknown>): Effect {
  if (readOnlyHint === true) return 'read'
  return destructiveHint === false ? 'write' : 'destructive'
}

/** Base64 becomes bytes, which a model is told of and does not have to read. */
function toPart(block: ContentBlock): object {
  const bytes = (base64: string): Uint8Array => new Uint8Array(Buffer.from(base64, 'base64'))
  if (block.type === 'image' || block.type === 'audio')
    return { type: block.type, mimeType: block.mimeType, data: bytes(block.data) }
  if (block.type === 'resource' && 'blob' in block.resource)
    return { type: block.type, resource: { ...block.resource, blob: bytes(block.resource.blob) } }
  return block
}

/** An MCP App may keep a tool for its own view. */
function isForModels({ _meta: meta }: Record<string, unknown>): boolean {
  const visibility = isRecord(meta) && isRecord(meta.ui) ? meta.ui.visibility : undefined
  return !Array.isArray(visibility) || visibility.includes('model')
}

/** Schemas are recorded, and a server may repeat its settings in them. */
function masked(schema: unknown, redact: (text: string) => string): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    typeof value === 'string' && (key === 'description' || key === 'default')
      ? redact(value)
      : value,
  )
}
