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
