import { AddonError, isAddonError } from '@addons/core'
import { basicAuthorization } from './credentials.js'
import type { Send } from './proxy.js'

const MOST_REDIRECTS = 10
const REDIRECTS = [301, 302, 303, 307, 308]
const HEADERS_FOR_ANYONE = ['accept', 'user-agent']

/** The HTTP status with which a server refused a download, if that is what `error` is. */
export function statusOf(error: unknown): number | undefined {
  return isAddonError(error) ? (error as { status?: number }).status : undefined
}

export function downloadFailed(shown: string, reason: string, hint: string): AddonError {
  return new AddonError('E_DOWNLOAD_FAILED', `${shown} cannot be downloaded: ${reason}`, { hint })
}

/** Follows redirects to a successful answer. Credentials go only to the origin they came with. */
export async function request(
  url: string,
  shown: string,
  given: Record<string, string>,
  send: Send,
): Promise<Response> {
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
    const authorization = basicAuthorization(address)
    if (authorization) headers.set('authorization', authorization)
    address.username = ''
    address.password = ''
    const response = await send(address, headers)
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
