import { createHash, timingSafeEqual } from 'node:crypto'

/** The names of this machine in a URL. */
export const LOOPBACK: readonly string[] = ['localhost', '127.0.0.1', '[::1]']

/** The name and port that a request was sent to. */
export function hostOf(request: Request): string {
  return request.headers.get('host') ?? new URL(request.url).host
}

/** Whether a request was sent to one of these names. A web page can reach loopback under its own, by DNS. */
export function hasHost(request: Request, names: readonly string[]): boolean {
  return isAmong(hostOf(request).replace(/:\d+$/, ''), names)
}

/** Whether a request is from no web page, or from one at these names: by default, the server's own. */
export function hasOrigin(request: Request, names?: readonly string[]): boolean {
  const origin = request.headers.get('origin')
  if (origin === null) return true
  const page = URL.parse(origin)
  return page !== null && (names ? isAmong(page.hostname, names) : page.host === hostOf(request))
}

/** Whether a request bears the token, or has no `Authorization` and `otherwise` is the token. */
export function hasToken(request: Request, token: string, otherwise = ''): boolean {
  const header = request.headers.get('authorization')
  const sent = header === null ? otherwise : (/^Bearer +(.+)$/i.exec(header)?.[1] ?? '')
  // Digests have one length, so the time taken tells nothing of the token.
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
  return timingSafeEqual(digest(sent), digest(token))
}

function isAmong(name: string, names: readonly string[]): boolean {
  return names.some((allowed) => allowed.toLowerCase() === name.toLowerCase())
}
