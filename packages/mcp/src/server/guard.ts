import { AddonError } from '@addons/core'
import { hasHost, hasOrigin, hasToken, hostOf, LOOPBACK } from '@addons/host/internal'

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
  hosts,
  origins,
}: GuardOptions): (request: Request) => Response | undefined {
  if (!/^[!-~]+$/.test(token ?? '')) {
    throw new AddonError('E_USAGE', 'The token is empty, or cannot be sent in a header', {
      hint: 'Use a long random token of ASCII letters, digits and signs, with no spaces.',
    })
  }
  return (request) => {
    if (!hasHost(request, hosts ?? LOOPBACK)) {
      return refusal(403, `This server does not answer to the name ${hostOf(request)}.`)
    }
    if (!hasOrigin(request, origins ?? LOOPBACK)) {
      return refusal(403, `This server takes no requests from ${request.headers.get('origin')}.`)
    }
    if (hasToken(request, token)) return undefined
    const message = 'The token is missing or wrong. Send the header Authorization: Bearer <token>.'
    return refusal(401, message, { 'www-authenticate': 'Bearer' })
  }
}

/** An HTTP error in the form that MCP clients show. */
export function refusal(status: number, message: string, headers = {}): Response {
  const body = { jsonrpc: '2.0', id: null, error: { code: -32000, message } }
  return Response.json(body, { status, headers })
}
