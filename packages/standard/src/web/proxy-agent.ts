import type { Agent } from 'node:http'
import { proxyFor } from '@addons/core/internal/address'
import { HttpsProxyAgent } from 'https-proxy-agent'

/** Options that send a library built on `node:http` through the address's proxy, if it has one. */
export function proxyOptions(address: URL): { agent?: Agent } {
  const proxy = proxyFor(address)
  return proxy ? { agent: new HttpsProxyAgent(proxy, { keepAlive: true }) } : {}
}
