import ipaddr from 'ipaddr.js'
import { AddonError } from './errors.js'

const { IPv4 } = ipaddr
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')

/** Whether an IP address, however it is spelled, belongs to the public internet. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false
  const address = ipaddr.process(text)
  const range = address.range()
  // A network with IPv6 alone reaches every IPv4 site through this prefix (NAT64).
  if (range === 'rfc6052' && address.toByteArray()[5] === 0) {
    return isPublicAddress(address.toByteArray().slice(12).join('.'))
  }
  return range === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6))
}

/** Turns entries such as `wiki.lan` and `[::1]:8080` into a test. One without a port has all ports. */
export function hostMatcher(entries: readonly string[]): (host: string, port: number) => boolean {
  const listed = new Set(entries.map(normalize))
  return (host, port) => {
    const name = host.includes(':') ? `[${host}]` : host
    return listed.has(name) || listed.has(`${name}:${port}`)
  }
}

const HOST_ENTRY = /^(\[[^\]]+\]|[^:/\\@?#*]+)(?::(\d{1,5}))?$/

/** Whether `hostMatcher` takes an entry. */
export function isHostEntry(entry: string): boolean {
  return HOST_ENTRY.test(entry) && URL.canParse(`http://${entry}`)
}

function normalize(entry: string): string {
  if (isHostEntry(entry)) {
    const [, host, port] = HOST_ENTRY.exec(entry) ?? []
    const { hostname } = new URL(`http://${host}`)
    return port ? `${hostname}:${Number(port)}` : hostname
  }
  throw new AddonError('E_SETTING_INVALID', `The allowed host "${entry}" is not a host`, {
    hint: 'Write it as wiki.lan, wiki.lan:8080 or [::1]:8080, with no scheme, path or wildcard.',
  })
}

type Env = Readonly<Record<string, string | undefined>>

/** A proxy would take these for its own machine, and read credentials that were never to leave ours. */
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|\[::1\])$/

/** The proxy for an http(s) address, by `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, if it has one. */
export function proxyFor(address: URL, env: Env = process.env): string | undefined {
  const read = (name: string): string => env[name.toLowerCase()] || env[name] || ''
  const name = address.protocol === 'https:' && read('HTTPS_PROXY') ? 'HTTPS_PROXY' : 'HTTP_PROXY'
  const given = read(name)
  if (!given || LOOPBACK.test(address.hostname) || isListed(address, read('NO_PROXY'))) return
  const proxy = given.includes('://') ? given : `http://${given}`
  if (/^https?:/i.test(proxy) && URL.canParse(proxy)) return proxy
  // The value may hold a password.
  throw new AddonError('E_SETTING_INVALID', `${name} is not the http(s) address of a proxy`, {
    hint: 'Write it as http://user:password@host:port. Percent-encode any / ? or # in the password.',
  })
}

/** An entry is `*`, an IPv4 range, or a host with its subdomains, which may name a port. */
function isListed({ protocol, hostname, port }: URL, list: string): boolean {
  const withPort = `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`
  const entries = list.toLowerCase().match(/[^\s,]+/g) ?? []
  return entries.some((entry) => {
    if (IPv4.isValidCIDR(entry))
      return IPv4.isValid(hostname) && IPv4.parse(hostname).match(IPv4.parseCIDR(entry))
    const domain = `.${entry.replace(/^\*?\./, '')}`
    return entry === '*' || `.${hostname}`.endsWith(domain) || `.${withPort}`.endsWith(domain)
  })
}
