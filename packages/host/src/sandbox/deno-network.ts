import ipaddr from 'ipaddr.js'
import { parseEntry } from './destinations.js'

/** Deno takes no ranges of IPv6, so of those only this machine's own addresses can be denied. */
const PRIVATE = [
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16'],
  ...['172.16.0.0/12', '192.0.0.0/24', '192.168.0.0/16', '198.18.0.0/15', '224.0.0.0/3'],
]
const OWN_IPV6 = ['::1', '::']

/** The entries of `net` as Deno spells them, and the private addresses that no name may lead to. */
export function denoNetwork(net: readonly string[]): { allowed: string[]; denied: string[] } {
  const entries = net.map(parseEntry).filter(({ host }) => /^(\*\.)?[\w.:-]+$/.test(host))
  if (entries.length === 0) return { allowed: [], denied: [] }
  const hosts = entries.flatMap(({ host }) => (host === 'localhost' ? ['127.0.0.1', '::1'] : host))
  const declared = hosts
    .filter(ipaddr.IPv4.isValidFourPartDecimal)
    .map(ipaddr.IPv4.parse, ipaddr.IPv4)
  // To Deno, `*.example.com` covers `example.com` too.
  const parents = hosts.flatMap((host) => (host.startsWith('*.') ? host.slice(2) : []))
  const isCovered = (name: string): boolean =>
    hosts.includes(name) || parents.some((parent) => name.endsWith(`.${parent}`))
  const spelled = (host: string): string => (host.includes(':') ? `[${host}]` : host)
  return {
    allowed: entries.map(
      ({ host, port }) => spelled(host) + (port === undefined ? '' : `:${port}`),
    ),
    denied: [
      ...PRIVATE.flatMap((range) => without(ipaddr.IPv4.parseCIDR(range), declared)),
      ...[...OWN_IPV6, ...parents].filter((host) => !isCovered(host)).map(spelled),
    ],
  }
}

/** In Deno a denial beats a permission, so a range is halved until the declared addresses are out. */
function without([start, bits]: [ipaddr.IPv4, number], declared: ipaddr.IPv4[]): string[] {
  if (!declared.some((address) => address.match(start, bits))) return [`${start}/${bits}`]
  if (bits === 32) return []
  const upper = start.octets.map((octet, at) =>
    at === bits >> 3 ? octet | (128 >> (bits % 8)) : octet,
  )
  return [start, new ipaddr.IPv4(upper)].flatMap((half) => without([half, bits + 1], declared))
}
