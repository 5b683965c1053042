import { AddonError } from '@addons/core'
import { hasHost, hasOrigin, hasToken, hostOf, LOOPBACK } from '@addons/host/internal'
import type { MiddlewareHandler } from 'hono'

/** Refuses a request under a name that is not ours, which is how a web page reaches loopback by DNS. */
export function checkHost(allowedHosts: readonly string[] = []): MiddlewareHandler {
  return ({ req: { raw } }, next) => {
    if (hasHost(raw, [...LOOPBACK, ...allowedHosts])) return next()
    throw new AddonError('E_FORBIDDEN', `The console does not answer to the name ${hostOf(raw)}`, {
      hint: 'Open it as 127.0.0.1 or localhost, or list the name in allowedHosts.',
    })
  }
}

/** Refuses a request that another site made. With `frames`, a sandboxed view may make it too. */
export function checkOrigin({ frames = false } = {}): MiddlewareHandler {
  return (c, next) => {
    const origin = c.req.header('origin')
    if (hasOrigin(c.req.raw) || (frames && origin === 'null')) return next()
    throw new AddonError('E_FORBIDDEN', `The console takes no requests from ${origin}`, {
      hint: "Use the console's own page.",
    })
  }
}

/** Demands the operator's token, as a bearer token or as `?token=`. */
export function checkToken(token: string): MiddlewareHandler {
  return (c, next) => {
    if (hasToken(c.req.raw, token, c.req.query('token'))) return next()
    throw new AddonError('E_UNAUTHORIZED', "The console's token is missing or wrong", {
      hint: 'Open the address that was printed when the console started, with its token.',
    })
  }
}
