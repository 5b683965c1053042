import { isRecord } from '@addons/core/internal'
import { cut, type ToolCallOutcome } from '@addons/core/internal/turn'
import type { Tenant } from '@addons/host'
import { type CallToolResult, type ContentBlock, isSpecType } from '@modelcontextprotocol/server'

const RESULT_FIELDS = new Set(['content', 'structuredContent', 'isError', '_meta'])
const MEDIA_TYPES = new Set<unknown>(['image', 'audio'])

/** What an MCP client gets of a call. Every kind of content is mapped here. */
export async function toToolResult(
  outcome: ToolCallOutcome,
  host: Tenant,
): Promise<CallToolResult> {
  const { text, isError, reply } = outcome
  const result = reply?.result
  if (isError) return { content: [{ type: 'text', text }], isError }
  if (typeof result !== 'object' || result === null) return { content: [{ type: 'text', text }] }

  const rich = asWritten(result) ?? asParts(result) ?? withMedia(result)
  if (!rich) return { content: [{ type: 'text', text }], ...structured(text) }
  const limit = Number(await host.settings.get('app', 'max_result_chars'))
  const content = rich.content.map((block) =>
    block.type === 'text' ? { ...block, text: cut(block.text, limit) } : block,
  )
  return { ...rich, content }
}

/** A result that is already in MCP's form. With any other field, it is data that only looks so. */
function asWritten(result: object): CallToolResult | undefined {
  if (!isRecord(result) || !Array.isArray(result.content)) return undefined
  if (!Object.keys(result).every((key) => RESULT_FIELDS.has(key))) return undefined
  const content = result.content.map((block) => asMedia(block) ?? block)
  return content.every(isSpecType.ContentBlock) ? { ...result, content } : undefined
}

/** A list of blocks with media among them, which is what an imported tool gives. */
function asParts(result: object): CallToolResult | undefined {
  return Array.isArray(result) && result.some(asMedia) ? asWritten({ content: result }) : undefined
}

/** A result that is or holds media: each becomes a block, and leaves a label in the text. */
function withMedia(result: object): CallToolResult | undefined {
  const whole = asMedia(result)
  if (whole) return { content: [whole] }
  const media: ContentBlock[] = []
  const text = JSON.stringify(result, function (this: Record<string, unknown>, key, value) {
    const original = this[key]
    if (original instanceof Uint8Array) return `[${original.length} bytes]`
    const block = asMedia(value)
    return block ? `[${block.type} ${media.push(block)}]` : value
  })
  return media.length > 0 ? { content: [{ type: 'text', text }, ...media] } : undefined
}

function asMedia(value: unknown): ContentBlock | undefined {
  if (!isRecord(value) || !MEDIA_TYPES.has(value.type)) return undefined
  const { data } = value
  const block = {
    ...value,
    data: data instanceof Uint8Array ? Buffer.from(data).toString('base64') : data,
  }
  return isSpecType.ContentBlock(block) ? block : undefined
}

/** Read from the model's text, so that what was cut or replaced there does not reach it whole. */
function structured(text: string): Pick<CallToolResult, 'structuredContent'> {
  try {
    return { structuredContent: JSON.parse(text) }
  } catch {
    return {}
  }
}
