import { lookup } from 'node:dns'
import { isIP, type LookupFunction } from 'node:net'
import { AddonError } from '@addons/core/internal'
import { hostMatcher, isPublicAddress, proxyFor } from '@addons/core/internal/address'
import { Agent, buildConnector, Pool, ProxyAgent } from 'undici'

/**
 * An agent that connects only to public addresses and listed hosts. The check is part of making
 * each connection, so neither a redirect nor a name that changes its address gets past it.
 * A proxy would connect unchecked, so only the origin `proxied` goes through one.
 */
export function guardedAgent(allowedHosts: readonly string[], proxied?: URL): Agent {
  const isListed = hostMatcher(allowedHosts)
  const connectFreely = buildConnector({})
  const connectPublicly = buildConnector({ lookup: lookupPublic })
  const uri = proxied && proxyFor(proxied)
  return new Agent({
    factory: (origin, options) =>
      uri && origin === proxied.origin
        ? new ProxyAgent({ uri, proxyTunnel: false })
        : new Pool(origin, options),
    connect(target, done) {
      const { hostname, protocol } = target
      const port = Number(target.port) || (protocol === 'https:' ? 443 : 80)
      if (isListed(hostname, port)) return connectFreely(target, done)
      // Node looks up only names.
      if (isIP(hostname) && !isPublicAddress(hostname)) return done(refusal(hostname), null)
      return connectPublicly(target, done)
    },
  })
}

const lookupPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, found, family)
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address)
    done(addresses.every(isPublicAddress) ? null : refusal(hostname), found, family)
  })
}

function refusal(host: string): AddonError {
  return new AddonError('E_ADDRESS_REFUSED', `${host} is not on the public internet`, {
    hint: 'The operator can allow it, in the app setting policy_addresses or, for their own web_read, in allowed_hosts.',
  })
}
