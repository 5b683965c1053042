import { proxyFor } from '@addons/core/internal'
import type { NetworkContext } from '../network.js'

/** Makes one request, and follows no redirect. */
export type Send = (address: URL, headers: Headers) => Promise<Response>

/** Sends through the proxy that `env` names, if any. Its connections end with `signal`. */
export function sender(env: NetworkContext['env'], signal: AbortSignal): Send {
  const init = { signal, redirect: 'manual' } as const
  return async (address, headers) => {
    const uri = proxyFor(address, env)
    if (!uri) return fetch(address, { ...init, headers })
    const undici = await import('undici')
    signal.throwIfAborted()
    // Many proxies allow a tunnel only to port 443, so plain http is forwarded.
    const dispatcher = new undici.ProxyAgent({ uri, proxyTunnel: false })
    signal.addEventListener('abort', () => void dispatcher.destroy())
    const options = { ...init, headers: [...headers], dispatcher }
    return undici.fetch(address, options) as Promise<Response>
  }
}
