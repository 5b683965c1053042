import { setTimeout } from 'node:timers/promises'
import { MIMEType } from 'node:util'
import { AddonError, isAddonError, messageOf, retryAfter } from '@addons/core/internal'
import { decodeBuffer } from 'encoding-sniffer'
import { Agent, fetch, type RequestInit, type Response } from 'undici'
import packageJson from '../../package.json' with { type: 'json' }
import { guardedAgent } from './guard.js'

const MIB = 1024 ** 2
const TEXT_TYPE = /^text\/|[/+](json|xml|yaml|javascript)$/
const BYTE_ORDER_MARK_BYTES = 3
const ACCEPT = 'text/html, application/xhtml+xml, */*;q=0.8'
const TOO_MANY_REQUESTS = 429
const RETRIES = 2
const USUAL_WAIT_MS = 5000
const LONGEST_WAIT_MS = 10_000

/** The limits of one `fetchPage`. */
export interface FetchPageOptions {
  /** Whether private addresses may be reached: all, or the listed `host[:port]`s. By default, none. */
  allowPrivate?: boolean | readonly string[]
  signal?: AbortSignal
  /** For the whole transfer. By default, 30 seconds. */
  timeoutMs?: number
  /** Counted after decompression. By default, 32 MiB. */
  maxBytes?: number
  /** Whether to use the environment's proxy, which is safe for an address that the operator chose. */
  useProxy?: boolean
  /** How the site's owner can reach the operator. By default, this package's repository. */
  contact?: string
}

/** What a web address serves. */
export interface Page {
  /** Where the redirects ended. */
  url: string
  /** The media type, such as `text/html`, without parameters. */
  type: string
  /** The body in its declared charset, else as UTF-8. Only types that are text have it. */
  text?: string
  bytes: Uint8Array
}

/** Gets an http(s) address, following redirects. */
export async function fetchPage(address: string, options: FetchPageOptions = {}): Promise<Page> {
  const { allowPrivate = false, signal, timeoutMs = 30_000, maxBytes = 32 * MIB } = options
  const url = webAddress(address)
  const proxied = options.useProxy ? url : undefined
  const dispatcher = allowPrivate === true ? new Agent() : guardedAgent(allowPrivate || [], proxied)
  const timeout = AbortSignal.timeout(timeoutMs)
  try {
    const response = await fetchPatiently(url, {
      dispatcher,
      headers: { accept: ACCEPT, 'user-agent': userAgent(options.contact) },
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    })
    if (!response.ok) throw failed(url, `it answered with status ${response.status}`)
    return pageOf(response, await readBody(response, maxBytes))
  } catch (error) {
    if (signal?.aborted) throw new AddonError('E_CANCELLED', `Reading ${url} was cancelled`)
    const cause = isAddonError(error) ? error : ((error as Error).cause ?? error)
    if (isAddonError(cause)) throw cause
    if (!timeout.aborted) throw failed(url, messageOf(cause) || 'the connection failed')
    throw new AddonError('E_TIMEOUT', `${url} took longer than ${timeoutMs / 1000} s`, {
      hint: 'Check the connection, and try again.',
    })
  } finally {
    await dispatcher.destroy()
  }
}

/** Asks again when the server says that it is asked too often, but never sooner than it allows. */
async function fetchPatiently(
  url: URL,
  init: RequestInit & { signal: AbortSignal },
): Promise<Response> {
  for (let attempt = 0; ; attempt++) {
    const response = await fetch(url, init)
    if (response.status !== TOO_MANY_REQUESTS) return response
    await response.body?.cancel()
    const wait = retryAfter(response.headers) ?? USUAL_WAIT_MS
    if (attempt === RETRIES || wait > LONGEST_WAIT_MS) {
      throw failed(url, `it answered with status 429. Wait ${Math.ceil(wait / 1000)} s`)
    }
    await setTimeout(wait, undefined, { signal: init.signal })
  }
}

/** In the form that Wikimedia asks for. A release writes the repository into package.json. */
function userAgent(contact: string | undefined): string {
  const { name, version, repository } = packageJson as typeof packageJson & {
    repository?: { url: string }
  }
  const reach = contact?.trim() || repository?.url.replace(/^git\+|\.git$/g, '') || name
  // A header holds only ASCII, and a bracket would end the comment.
  const plain = reach
    .toWellFormed()
    .replace(/[^ -~]+/g, encodeURIComponent)
    .replace(/[()\\]/g, '\\$&')
  return `Addons/${version} (${plain})`
}

function webAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url
  throw new AddonError('E_SOURCE_INVALID', 'That is not a web address that can be read', {
    hint: 'Give one that starts with https:// or http://, and has no user name or password.',
  })
}

async function readBody(response: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of response.body ?? []) {
    size += chunk.length
    if (size > maxBytes) {
      throw new AddonError('E_TOO_LARGE', `${response.url} is larger than ${maxBytes / MIB} MiB`, {
        hint: 'Look for a smaller page, or download it and use the file.',
      })
    }
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

function pageOf({ url, headers }: Response, bytes: Buffer): Page {
  const { essence: type, params } = mediaType(headers.get('content-type') ?? '')
  if (!TEXT_TYPE.test(type)) return { url, type, bytes }
  const text = decodeBuffer(bytes, {
    transportLayerEncodingLabel: params.get('charset') ?? undefined,
    defaultEncoding: 'utf-8',
    // Only markup declares a charset inside itself.
    ...(!/(html|xml)$/.test(type) && { maxBytes: BYTE_ORDER_MARK_BYTES }),
  })
  return { url, type, text, bytes }
}

function mediaType(header: string): MIMEType {
  try {
    return new MIMEType(header)
  } catch {
    return new MIMEType('application/octet-stream')
  }
}

function failed(url: URL, reason: string): AddonError {
  return new AddonError('E_DOWNLOAD_FAILED', `Could not read ${url}: ${reason}`, {
    hint: 'Check the address and the connection, and try again.',
  })
}
