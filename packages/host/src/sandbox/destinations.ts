import dns from 'node:dns/promises'
import { isIP } from 'node:net'
import { domainToASCII } from 'node:url'
import { isPublicAddress } from '@addons/core/internal/address'
import ipaddr from 'ipaddr.js'

/** The addresses that may be connected to, or else the `net` entry that is missing. */
export type Decision = { addresses: string[] } | { missing: string }

/** Decides on a name, then on its addresses: a private one must be declared itself. */
export async function decide(
  net: readonly string[],
  name: string,
  port: number,
): Promise<Decision> {
  const declared = (host: string): boolean => isDeclared(net, host, port)
  const host = canonical(name)
  // Before the lookup, which would carry an undeclared name to a name server.
  if (!declared(host)) return { missing: entryFor(name, port) }
  if (isIP(host)) return { addresses: [host] }
  if (host === 'localhost') return { addresses: ['127.0.0.1', '::1'] }
  const found = (await dns.lookup(host, { all: true })).map(({ address }) => canonical(address))
  const addresses = found.filter((address) => isPublicAddress(address) || declared(address))
  return addresses.length > 0 ? { addresses } : { missing: entryFor(found[0] ?? host, port) }
}

/** Whether an entry of `net` covers a host, however that is spelled. */
export function isDeclared(net: readonly string[], name: string, port: number): boolean {
  const host = canonical(name)
  return host !== '' && net.some((entry) => matches(entry, host, port))
}

function entryFor(host: string, port: number): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`
}

/** An entry of `net`, with one spelling of its host. Without a port, it covers all. */
export function parseEntry(entry: string): { host: string; port?: number } {
  const parts = isIP(entry) ? null : /^(.*):(\d+)$/.exec(entry)
  const [, wildcard = '', name = ''] = /^(\*\.)?(.*)$/.exec(parts?.[1] ?? entry) ?? []
  const host = canonical(name)
  return { host: host && wildcard + host, port: parts ? Number(parts[2]) : undefined }
}

function matches(entry: string, host: string, port: number): boolean {
  const { host: pattern, port: only = port } = parseEntry(entry)
  if (only !== port) return false
  return pattern.startsWith('*.')
    ? !isIP(host) && host.endsWith(pattern.slice(1))
    : pattern === host
}

/** One spelling for each host, and the empty string for what is not one. */
function canonical(host: string): string {
  const bare = host.replace(/^\[(.*)\]$/, '$1')
  if (isIP(bare)) return ipaddr.process(bare).toString()
  return domainToASCII(bare).replace(/\.$/, '')
}
