import { AddonError, messageOf } from '@addons/core/internal'
import { assertTopic, fetchRoute } from '@addons/core/internal/view'
import type { Host } from '@addons/host'
import { Hono } from 'hono'
import * as z from 'zod'
import { MOST_MESSAGE_BYTES } from './bus.js'
import type { HeldView, Views } from './views.js'
import { fromWire, toWire } from './wire.js'

/** The words of a view's add-on, in the user's language. */
export interface ViewTexts {
  lang: string
  texts: Record<string, string>
}

const frameRequest = z.discriminatedUnion('op', [
  z.object({ op: z.literal('call'), action: z.string(), args: z.unknown().optional() }),
  z.object({ op: z.literal('render') }),
  z.object({ op: z.literal('emit'), topic: z.string(), data: z.unknown().optional() }),
  z.object({
    op: z.literal('fetch'),
    method: z.string(),
    path: z.string(),
    headers: z.array(z.tuple([z.string(), z.string()])),
    body: z.instanceof(Uint8Array).optional(),
  }),
])

type FrameRequest = z.infer<typeof frameRequest>

/** What a page asks on a frame's behalf. The key alone says which add-on answers. */
export function bridgeApi(host: Host, views: Views): Hono {
  return new Hono()
    .get('/:key', async (c) => c.json(await textsOf(host, views.get(c.req.param('key')).addon)))
    .delete('/:key', async (c) => {
      await views.release(c.req.param('key'))
      return c.json({})
    })
    .post('/:key', async (c) => {
      const view = views.get(c.req.param('key'))
      const answered = await answer(host, view, read(await c.req.text()), c.req.raw)
      return c.body(toWire(answered), 200, { 'Content-Type': 'application/json' })
    })
}

export async function textsOf(host: Host, addon: string): Promise<ViewTexts> {
  const lang = String(await host.settings.get('app', 'lang'))
  return { lang, texts: host.locale.entries({ addon }) }
}

function read(text: string): FrameRequest {
  try {
    return frameRequest.parse(fromWire(text))
  } catch (cause) {
    throw new AddonError('E_USAGE', `The view's request is wrong: ${messageOf(cause)}`, {
      hint: 'Use addons.call, addons.fetch or addons.emit, with a name first.',
    })
  }
}

async function answer(
  host: Host,
  { addon, remote }: HeldView,
  request: FrameRequest,
  { signal, url }: Request,
): Promise<object> {
  if (request.op === 'call') return remote.run(request.action, request.args, { signal })
  if (request.op === 'render') return { html: await remote.render() }
  if (request.op === 'emit') return publish(host, addon, request.topic, request.data)
  const { method, path, headers, body } = request
  const { pathname, search } = new URL(path, 'http://view/')
  const prefix = `/api/plugins/${addon}`
  const own = `${pathname}/`.startsWith(`${prefix}/`) ? pathname.slice(prefix.length) : pathname
  const address = `${new URL(url).origin}${prefix}${own}${search}`
  const init = { method, headers, body, signal } as RequestInit
  const response = await fetchRoute(host, addon, own, new Request(address, init))
  return {
    status: response.status,
    headers: [...response.headers],
    body: response.body ? new Uint8Array(await response.arrayBuffer()) : null,
  }
}

function publish(host: Host, addon: string, topic: string, data: unknown): object {
  assertTopic(topic)
  if (Buffer.byteLength(toWire({ data })) > MOST_MESSAGE_BYTES) {
    throw new AddonError('E_TOO_LARGE', "A view's message may carry at most 64 KiB", {
      hint: 'Pass the data to an action.',
    })
  }
  host.bus.emit(`${topic}.`.startsWith(`${addon}.`) ? topic : `${addon}.${topic}`, data)
  return {}
}
