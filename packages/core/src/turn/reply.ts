import type { AppSettings } from '../app-settings.js'
import type { Reply } from '../command.js'
import type { Ctx } from '../ctx.js'
import { isRecord } from '../data.js'
import { captionOf, isMediaPart } from './images.js'

const ATTACHMENTS = 'agent_runtime_attachments'
const BESIDE_RESULT = /^(stdout|stderr|return_code|agent_.*)$/
const NOTHING = 'The command finished, and returned nothing.'

/** What the model reads of a reply. */
export function replyText(reply: Reply, app: AppSettings): string {
  const context = contextOf(reply, app)
  if (context) return context
  const result = isProcessOutput(reply.result)
    ? { ...reply.result, context: undefined }
    : (captionOf(reply.result) ?? reply.result)
  const beside = Object.entries(reply).filter(
    ([key]) => BESIDE_RESULT.test(key) && key !== ATTACHMENTS,
  )
  const shown = beside.length > 0 ? { result, ...Object.fromEntries(beside) } : result
  // Some model APIs refuse an empty result.
  return (typeof shown === 'string' ? shown : JSON.stringify(shown, withoutBytes)) || NOTHING
}

/** Notes a reply in its turn's ctx. */
export function recordReply(ctx: Ctx, reply: Reply, app: AppSettings): void {
  ctx.results.push(reply)
  ctx.reply = true
  const context = contextOf(reply, app)
  if (context) ctx.extraCtx += ctx.extraCtx ? `\n\n${context}` : context
}

/** Adds a reply to the transcript that people see. */
export function transcribe(ctx: Ctx, cmd: string, reply: Reply): void {
  const { request: _request, context: _context, [ATTACHMENTS]: _attachments, ...shown } = reply
  if (!Array.isArray(ctx.extra.tool_output)) ctx.extra.tool_output = []
  ctx.extra.tool_output.push({ ...shown, cmd })
}

function contextOf({ context, result }: Reply, app: AppSettings): string {
  return app.reply_context && typeof context === 'string' && !isProcessOutput(result) ? context : ''
}

function isProcessOutput(result: unknown): result is Record<string, unknown> {
  return isRecord(result) && ('stdout' in result || 'stderr' in result)
}

function withoutBytes(_key: string, value: unknown): unknown {
  if (isMediaPart(value)) return { ...value, data: `[${value.type}]` }
  return value instanceof Uint8Array ? `[${value.length} bytes]` : value
}
