import { AddonError } from '@addons/core'
import ipaddr from 'ipaddr.js'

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

function normalize(entry: string): string {
  const [, host, port] = /^(\[[^\]]+\]|[^:/\\@?#*]+)(?::(\d{1,5}))?$/.exec(entry) ?? []
  if (host && URL.canParse(`http://${entry}`)) {
    const { hostname } = new URL(`http://${host}`)
    return port ? `${hostname}:${Number(port)}` : hostname
  }
  throw new AddonError('E_SETTING_INVALID', `The allowed host "${entry}" is not a host`, {
    hint: 'Write it as wiki.lan, wiki.lan:8080 or [::1]:8080, with no scheme, path or wildcard.',
  })
}
