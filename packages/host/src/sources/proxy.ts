import { AddonError } from '@addons/core'
import type { NetworkContext } from './source.js'

/** A proxy would take these for its own machine, and read credentials that were never to leave ours. */
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|\[::1\])$/

/** Makes one request, and follows no redirect. */
export type Send = (address: URL, headers: Headers) => Promise<Response>

/** Sends through the proxy that `env` names, if any. Its connections end with `signal`. */
export async function sender(env: NetworkContext['env'], signal: AbortSignal): Promise<Send> {
  const init = { signal, redirect: 'manual' } as const
  const [httpProxy, httpsProxy] = [proxyIn(env, 'HTTP_PROXY'), proxyIn(env, 'HTTPS_PROXY')]
  const direct: Send = (address, headers) => fetch(address, { ...init, headers })
  if (!httpProxy && !httpsProxy) return direct

  const undici = await import('undici')
  signal.throwIfAborted()
  const noProxy = variable(env, 'NO_PROXY')
  // Many proxies allow a tunnel only to port 443, so plain http is forwarded.
  const options = { httpProxy, httpsProxy, noProxy, proxyTunnel: false }
  const dispatcher = new undici.EnvHttpProxyAgent(options)
  signal.addEventListener('abort', () => void dispatcher.destroy())
  return (address, headers) =>
    LOOPBACK.test(address.hostname)
      ? direct(address, headers)
      : (undici.fetch(address, { ...init, headers: [...headers], dispatcher }) as Promise<Response>)
}

function proxyIn(env: NetworkContext['env'], name: string): string {
  const given = variable(env, name)
  const url = given === '' || given.includes('://') ? given : `http://${given}`
  if (url === '' || (/^https?:/i.test(url) && URL.canParse(url))) return url
  // The value may hold a password.
  throw new AddonError('E_DOWNLOAD_FAILED', `${name} is not the http(s) address of a proxy`, {
    hint: 'Write it as http://user:password@host:port. Percent-encode any / ? or # in the password.',
  })
}

/** Never undefined, for which the library would read the process's variable. */
function variable(env: NetworkContext['env'], name: string): string {
  return env[name.toLowerCase()] || env[name] || ''
}
