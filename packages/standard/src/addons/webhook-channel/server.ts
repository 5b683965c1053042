import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import { type AddressInfo, isIPv6 } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { isRecord } from '@addons/core/internal'
import type { ChannelConnection, Receipt } from '@addons/plugin/channels'
import { Used, verify } from './signature.js'

const SHORTEST_SECRET = 16
const MOST_BYTES = 256 * 1024
const MOST_WAITING = 100
/** A conversation's id becomes part of a file's name. */
const LONGEST_ID = 64

interface ServerOptions {
  secret: string
  port: number
  host: string
  onListening(url: string): void
}

type Outcome = [status: number, body: { text?: string; error?: string }]

const REFUSALS: Partial<Record<Receipt, Outcome>> = {
  refused: [403, { error: 'This user is not in allowed_users.' }],
  repeated: [409, { error: 'This request was already received. Sign each one afresh.' }],
  stopped: [503, { error: 'The channel is stopping. Send the request again.' }],
}

/** Listens until the signal aborts, and then lets the requests under way have their answers. */
export async function serve(connection: ChannelConnection, options: ServerOptions): Promise<void> {
  const { secret, port, host, onListening } = options
  if (secret.length < SHORTEST_SECRET) {
    throw new Error(
      `The secret has fewer than ${SHORTEST_SECRET} characters. Set the option "secret" of webhook-channel.`,
    )
  }
  const used = new Used()
  const waiting = new Set<Promise<unknown>>()

  async function answer(request: IncomingMessage): Promise<Outcome> {
    if (request.method !== 'POST') return [405, { error: 'Use POST.' }]
    // Node reads no more than the length that a request declares.
    const length = request.headers['content-length']
    if (length === undefined) return [411, { error: 'Send a Content-Length.' }]
    if (Number(length) > MOST_BYTES) return [413, { error: `Send at most ${MOST_BYTES} bytes.` }]
    const body = await buffer(request)
    const id = verify(secret, request.headers, body)
    if (!id) return [401, { error: 'The signature is wrong, or its time is over 5 minutes off.' }]
    const message = parse(body)
    if (!message) {
      const error = `Send JSON with text, user_id and channel_id as strings, each id of at most ${LONGEST_ID} characters.`
      return [400, { error }]
    }
    if (waiting.size >= MOST_WAITING) return [429, { error: 'Too many messages are waiting.' }]
    let text = ''
    const reply = (part: string): void => {
      text += part
    }
    const pending = used.claim(id)
      ? connection.receive({ ...message, id, reply })
      : Promise.resolve<Receipt>('repeated')
    waiting.add(pending)
    const receipt = await pending.finally(() => waiting.delete(pending))
    return REFUSALS[receipt] ?? (receipt === 'failed' ? [500, { error: text }] : [200, { text }])
  }

  const server = createServer({ requestTimeout: 30_000 }, (request, response) => {
    answer(request).then(
      ([status, body]) =>
        response
          .writeHead(status, { 'content-type': 'application/json' })
          .end(JSON.stringify(body)),
      () => response.destroy(),
    )
  })
  await once(server.listen(port, host), 'listening')
  const bound = (server.address() as AddressInfo).port
  onListening(`http://${isIPv6(host) ? `[${host}]` : host}:${bound}/`)
  if (!connection.signal.aborted) await once(connection.signal, 'abort')
  const closed = once(server.close(), 'close')
  await Promise.allSettled(waiting)
  // The last answers are written a moment after their receipts.
  await new Promise((resolve) => setImmediate(resolve))
  server.closeAllConnections()
  await closed
}

function parse(body: Uint8Array): { text: string; userId: string; channelId: string } | undefined {
  let json: unknown
  try {
    json = JSON.parse(new TextDecoder().decode(body))
  } catch {
    return undefined
  }
  if (!isRecord(json)) return undefined
  const { text, user_id: userId, channel_id: channelId = userId } = json
  if (typeof text !== 'string' || !text.trim() || !isId(userId) || !isId(channelId))
    return undefined
  return { text, userId, channelId }
}

function isId(value: unknown): value is string {
  return typeof value === 'string' && value !== '' && value.length <= LONGEST_ID
}
