import { lookup } from 'node:dns/promises'
import { isIP } from 'node:net'
import type { OptionSpec } from '@addons/core/internal'
import { hostMatcher, isHostEntry, isPublicAddress } from '@addons/core/internal/address'

/** Where an address leads. The host is empty if it names none, as a `file:` URL does. */
export interface Destination {
  host: string
  port: number
}

const URL_IN_TEXT = /[a-z][a-z\d+.-]{1,30}:[/\\]{2}[^\s"'<>]*/gi
/** No name, and the endings that only a local network resolves. */
const LOCAL_NAME = /^$|(^|\.)(localhost|localdomain|local|internal|home\.arpa)\.?$/
const USUAL_PORTS: Record<string, number> = { 'http:': 80, 'ws:': 80, 'https:': 443, 'wss:': 443 }

/** Where an option's value leads, if it is an address. All texts inside a dict or a list count. */
export function destinationsOf(option: OptionSpec, value: unknown): Destination[] {
  if (typeof value === 'object' && value !== null) {
    const keys = Object.keys(value).flatMap(urlsIn).map(toDestination)
    return [...keys, ...Object.values(value).flatMap((item) => destinationsOf(option, item))]
  }
  if (typeof value !== 'string' || value.trim() === '') return []
  const urls = urlsIn(value)
  if (urls.length > 0 || !option.address) return urls.map(toDestination)
  const bare = value.trim()
  return [toDestination(`any://${isIP(bare) === 6 ? `[${bare}]` : bare}`)]
}

/** Those that the operator has not listed. An entry that is no host allows nothing. */
export function unlisted(all: Destination[], listed: readonly string[]): Destination[] {
  const isListed = hostMatcher(listed.filter(isHostEntry))
  return all.filter(({ host, port }) => !isListed(host, port))
}

/** Whether it is plain, without asking the network, that a host is not on the public internet. */
export function looksPrivate({ host }: Destination): boolean {
  return isIP(host) ? !isPublicAddress(host) : LOCAL_NAME.test(host)
}

/** The same, after looking its name up. Behind a proxy no name resolves, so that is no refusal. */
export async function isPrivate(destination: Destination): Promise<boolean> {
  if (looksPrivate(destination)) return true
  const found = await lookup(destination.host, { all: true }).catch(() => [])
  return found.some(({ address }) => !isPublicAddress(address))
}

/** Whether a value is one URL, and not just text with a colon in it. */
function isUrl(value: unknown): boolean {
  const url = typeof value === 'string' && URL.parse(value)
  return !!url && (url.host !== '' || url.protocol === 'file:')
}

/** An option that holds a URL unless it is set stays an address, however the tenant spells theirs. */
export function asAddress(option: OptionSpec, usual: unknown): OptionSpec {
  return isUrl(usual) ? { ...option, address: true } : option
}

/** A client takes a whole value more loosely than the pattern does: `http:host` is a URL to it. */
function urlsIn(text: string): string[] {
  const whole = isUrl(text) ? [text] : []
  return [...whole, ...(text.match(URL_IN_TEXT) ?? []).map((url) => url.replace(/[).,;]$/, ''))]
}

function toDestination(address: string): Destination {
  const { protocol = '', hostname = '', port } = URL.parse(address) ?? {}
  // Only under a web scheme do the other spellings of an IP address come out as the usual one.
  const host = URL.parse(`http://${hostname}`)?.hostname.replace(/^\[|\]$/g, '') ?? ''
  return { host, port: Number(port) || (USUAL_PORTS[protocol] ?? 0) }
}
