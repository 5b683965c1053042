import { createHash, timingSafeEqual } from 'node:crypto'
import { AddonError } from '@addons/core'
import {
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  originValidationResponse,
} from '@modelcontextprotocol/server'

/** Who may send requests. */
export interface GuardOptions {
  /** What clients must send as `Authorization: Bearer <token>`. */
  token: string
  /** The names, without ports, that `Host` may have. By default, those of loopback. */
  hosts?: string[]
  /** The host names that `Origin` may have, if it is sent. By default, those of loopback. */
  origins?: string[]
}

/** Makes a check that gives the refusal of a request, or nothing if it may pass. */
export function guard({
  token,
  hosts = localhostAllowedHostnames(),
  origins = localhostAllowedOrigins(),
}: GuardOptions): (request: Request) => Response | undefined {
  if (!/^[!-~]+$/.test(token ?? '')) {
    throw new AddonError('E_USAGE', 'The token is empty, or cannot be sent in a header', {
      hint: 'Use a long random token of ASCII letters, digits and signs, with no spaces.',
    })
  }
  const expected = digest(token)
  const unauthorized = (request: Request): Response | undefined => {
    const [, sent = ''] = /^Bearer +(\S+)$/i.exec(request.headers.get('authorization') ?? '') ?? []
    if (timingSafeEqual(digest(sent), expected)) return undefined
    const message = 'The token is missing or wrong. Send the header Authorization: Bearer <token>.'
    return refusal(401, message, { 'www-authenticate': 'Bearer' })
  }
  return (request) =>
    hostHeaderValidationResponse(request, hosts) ??
    originValidationResponse(request, origins) ??
    unauthorized(request)
}

/** An HTTP error in the form that MCP clients show. */
export function refusal(status: number, message: string, headers = {}): Response {
  const body = { jsonrpc: '2.0', id: null, error: { code: -32000, message } }
  return Response.json(body, { status, headers })
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}
