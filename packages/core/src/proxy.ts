import { AddonError } from './errors.js'

type Env = Readonly<Record<string, string | undefined>>

/** A proxy would take these for its own machine, and read credentials that were never to leave ours. */
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|\[::1\])$/
const IPV4 = /^\d+(\.\d+){3}$/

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
    if (entry.includes('/')) return isInRange(hostname, entry)
    const domain = `.${entry.replace(/^\*?\./, '')}`
    return entry === '*' || `.${hostname}`.endsWith(domain) || `.${withPort}`.endsWith(domain)
  })
}

// Not by `node:net`, since the core's main entry imports nothing of Node.
function isInRange(hostname: string, cidr: string): boolean {
  const [network = '', bits] = cidr.split('/')
  if (!IPV4.test(hostname) || !IPV4.test(network) || !bits) return false
  const prefix = (address: string): number => {
    const whole = address.split('.').reduce((sum, byte) => sum * 256 + Number(byte), 0)
    return Math.floor(whole / 2 ** (32 - Number(bits)))
  }
  return prefix(hostname) === prefix(network)
}
