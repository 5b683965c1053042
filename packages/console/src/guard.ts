import { createHash, timingSafeEqual } from 'node:crypto'
import { AddonError } from '@addons/core'
import type { MiddlewareHandler } from 'hono'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

/** Refuses a request under a name that is not ours, which is how a web page reaches loopback by DNS. */
export function checkHost(allowedHosts: readonly string[] = []): MiddlewareHandler {
  const names = new Set([...LOOPBACK, ...allowedHosts.map((name) => name.toLowerCase())])
  return (c, next) => {
    const host = c.req.header('host') ?? new URL(c.req.url).host
    if (names.has(host.toLowerCase().replace(/:\d+$/, ''))) return next()
    throw new AddonError('E_FORBIDDEN', `The console does not answer to the name ${host}`, {
      hint: 'Open it as 127.0.0.1 or localhost, or list the name in allowedHosts.',
    })
  }
}

/** Refuses a request that another site made. With `frames`, a sandboxed view may make it too. */
export function checkOrigin({ frames = false } = {}): MiddlewareHandler {
  return (c, next) => {
    const origin = c.req.header('origin')
    const host = c.req.header('host') ?? new URL(c.req.url).host
    const ours =
      origin === 'null' ? frames : origin === undefined || URL.parse(origin)?.host === host
    if (ours) return next()
    throw new AddonError('E_FORBIDDEN', `The console takes no requests from ${origin}`, {
      hint: "Use the console's own page.",
    })
  }
}

/** Demands the operator's token, as a bearer token or as `?token=`. */
export function checkToken(token: string): MiddlewareHandler {
  const expected = digest(token)
  return (c, next) => {
    const given =
      c.req.header('authorization')?.replace(/^Bearer +/i, '') ?? c.req.query('token') ?? ''
    if (timingSafeEqual(digest(given), expected)) return next()
    throw new AddonError('E_UNAUTHORIZED', "The console's token is missing or wrong", {
      hint: 'Open the address that was printed when the console started, with its token.',
    })
  }
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}
