import { rm, writeFile } from 'node:fs/promises'
import { unescape as percentDecode } from 'node:querystring'
import { buffer } from 'node:stream/consumers'
import { AddonError, isAddonError, messageOf } from '@addons/core/internal'
import { proxyFor } from '@addons/core/internal/address'
import type { NetworkContext } from '../network.js'
import { unwritable } from '../storage/files.js'
import { withoutCredentials } from './credentials.js'
import { cancelled, MOST_DOWNLOADED, onStall, tooLarge } from './limits.js'

const MOST_REDIRECTS = 10
const REDIRECTS = [301, 302, 303, 307, 308]
const HEADERS_FOR_ANYONE = ['accept', 'user-agent']

/** What a transfer may be given. */
export interface TransferOptions {
  /** In bytes. By default, 256 MiB. */
  limit?: number
  /** Only `accept` and `user-agent` follow a redirect to another origin. */
  headers?: Record<string, string>
}

/** `env` may name a proxy, and `signal` ends the connection. */
type Connection = Required<Pick<NetworkContext, 'env' | 'signal'>>

/** Saves what `url` serves as `file`. A failure leaves no file. */
export async function download(
  url: string,
  file: string,
  context: NetworkContext,
  options: TransferOptions = {},
): Promise<void> {
  try {
    await writeFile(file, transfer(url, context, options))
  } catch (error) {
    await rm(file, { force: true }).catch(() => {})
    throw unwritable(file, error)
  }
}

/** What `url` serves, in memory. */
export function fetchBytes(
  url: string,
  context: NetworkContext,
  options: TransferOptions & { limit: number },
): Promise<Buffer> {
  return buffer(transfer(url, context, options))
}

async function* transfer(
  url: string,
  { env, signal, stallMs, onProgress }: NetworkContext,
  { limit = MOST_DOWNLOADED, headers = {} }: TransferOptions,
): AsyncGenerator<Uint8Array> {
  const shown = withoutCredentials(url)
  const stop = new AbortController()
  const stall = onStall(shown, stallMs, (error) => stop.abort(error))
  try {
    const either = AbortSignal.any(signal ? [signal, stop.signal] : [stop.signal])
    const response = await request(url, headers, { env, signal: either })
    const length = Number(response.headers.get('content-length'))
    if (length > limit) throw tooLarge(shown, limit)
    // The length of a compressed answer is not that of the bytes that are counted.
    const total = length > 0 && !response.headers.has('content-encoding') ? length : undefined
    let done = 0
    stall.refresh()
    for await (const chunk of response.body ?? []) {
      stall.refresh()
      done += chunk.length
      if (done > limit) throw tooLarge(shown, limit)
      onProgress?.(done, total)
      yield chunk
    }
  } catch (error) {
    if (signal?.aborted) throw cancelled(`The download of ${shown}`)
    if (isAddonError(error)) throw error
    stop.signal.throwIfAborted()
    const cause = rootCause(error) as NodeJS.ErrnoException
    const reason = messageOf(cause) || cause.code || 'the connection failed'
    throw downloadFailed(shown, reason, 'Check the address and the connection, and try again.')
  } finally {
    clearTimeout(stall)
    stop.abort()
  }
}

/** Only the innermost error says what the network, or a proxy, answered. */
function rootCause(error: unknown): unknown {
  const { cause } = error as Error
  return cause ? rootCause(cause) : error
}

/** The HTTP status with which a server refused a download, if that is what `error` is. */
export function statusOf(error: unknown): number | undefined {
  return isAddonError(error) ? (error as { status?: number }).status : undefined
}

function downloadFailed(shown: string, reason: string, hint: string): AddonError {
  return new AddonError('E_DOWNLOAD_FAILED', `${shown} cannot be downloaded: ${reason}`, { hint })
}

/** Follows redirects to a successful answer. Credentials go only to the origin they came with. */
async function request(
  url: string,
  given: Record<string, string>,
  connection: Connection,
): Promise<Response> {
  const shown = withoutCredentials(url)
  const headers = new Headers({ 'user-agent': 'addons' })
  for (const [name, value] of Object.entries(given)) {
    // The platform's own error would quote the value.
    if (/[^\t -\xff]/.test(value.trim())) {
      const reason = `its ${name} header has a character that HTTP does not allow`
      throw downloadFailed(shown, reason, 'Copy the token again.')
    }
    headers.set(name, value)
  }
  let address = parse(url, undefined, shown)
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (address.username || address.password) {
      const login = Buffer.from(percentDecode(`${address.username}:${address.password}`))
      headers.set('authorization', `Basic ${login.toString('base64')}`)
    }
    address.username = ''
    address.password = ''
    const response = await send(address, headers, connection)
    if (response.ok) return response
    await response.body?.cancel()
    const location = response.headers.get('location')
    if (!location || !REDIRECTS.includes(response.status)) throw refused(shown, response.status)

    const next = parse(location, address, shown)
    if (address.protocol === 'https:' && next.protocol === 'http:') {
      const hint = 'If you trust the network, give the http address yourself.'
      throw downloadFailed(shown, 'it redirects from https to plain http', hint)
    }
    for (const name of next.origin === address.origin ? [] : [...headers.keys()]) {
      if (!HEADERS_FOR_ANYONE.includes(name)) headers.delete(name)
    }
    address = next
  }
  const reason = `it redirects more than ${MOST_REDIRECTS} times`
  throw downloadFailed(shown, reason, "Give the file's direct address.")
}

/** Makes one request, and follows no redirect. */
async function send(to: URL, headers: Headers, { env, signal }: Connection): Promise<Response> {
  const init = { signal, redirect: 'manual' as const, headers: [...headers] }
  const uri = proxyFor(to, env)
  if (!uri) return fetch(to, init)
  const undici = await import('undici')
  signal.throwIfAborted()
  // Many proxies allow a tunnel only to port 443, so plain http is forwarded.
  const dispatcher = new undici.ProxyAgent({ uri, proxyTunnel: false })
  signal.addEventListener('abort', () => void dispatcher.destroy())
  return undici.fetch(to, { ...init, dispatcher }) as Promise<Response>
}

function parse(url: string, base: URL | undefined, shown: string): URL {
  const address = URL.canParse(url, base?.href) ? new URL(url, base) : undefined
  if (address && /^https?:$/.test(address.protocol)) return address
  throw downloadFailed(
    shown,
    `${base ? 'where it redirects to' : 'it'} is not a valid http(s) URL`,
    'Check the address. Percent-encode any / ? or # in a password.',
  )
}

function refused(shown: string, status: number): AddonError {
  let hint = 'Check the address. A private file needs credentials, as in https://user:token@host/.'
  if (status === 429 || status >= 500) hint = 'Try again later.'
  return Object.assign(downloadFailed(shown, `the server answered ${status}`, hint), { status })
}
