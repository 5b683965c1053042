import { AddonError, type ErrorData, isAddonError, messageOf } from '@addons/core/internal'
import type { Host } from '@addons/host'
import type { Context } from 'hono'
import { streamSSE } from 'hono/streaming'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import * as z from 'zod'

const STATUS: Partial<Record<string, ContentfulStatusCode>> = {
  E_UNAUTHORIZED: 401,
  E_FORBIDDEN: 403,
  E_NOT_FOUND: 404,
  E_NOT_INSTALLED: 404,
  E_COMMAND_UNKNOWN: 404,
  E_TOO_LARGE: 413,
  E_UNCAUGHT: 500,
}

/** Anything that was thrown, as a page may see it. */
export function describeError(thrown: unknown, host: Host): ErrorData {
  if (isAddonError(thrown)) return thrown.toJSON()
  return { code: 'E_UNCAUGHT', message: host.redact(messageOf(thrown)) }
}

export function errorResponse(c: Context, error: ErrorData): Response {
  return c.json({ error }, STATUS[error.code] ?? 400)
}

/** The request's JSON, checked. */
export async function body<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  return checked(schema, await c.req.json().catch(() => undefined))
}

/** A part of a request, if it fits the schema. */
export function checked<T>(schema: z.ZodType<T>, given: unknown): T {
  const result = schema.safeParse(given)
  if (result.success) return result.data
  throw new AddonError('E_USAGE', `The request is wrong: ${z.prettifyError(result.error)}`, {
    hint: 'Correct it, and send it again.',
  })
}

/** Sends one item of a stream. */
export type Send<Item> = (item: Item) => Promise<void>

/**
 * Answers with a stream of JSON items, which a page reads with `api.stream`. `signal` aborts when
 * the page leaves, and what `work` throws is thrown there.
 */
export function streamItems<Item>(
  c: Context,
  host: Host,
  work: (send: Send<Item>, signal: AbortSignal) => Promise<unknown>,
): Response {
  return streamSSE(c, async (stream) => {
    const left = new AbortController()
    stream.onAbort(() => left.abort())
    try {
      await work((item) => stream.writeSSE({ data: JSON.stringify(item) }), left.signal)
    } catch (thrown) {
      await stream.writeSSE({ event: 'error', data: JSON.stringify(describeError(thrown, host)) })
    }
  })
}
