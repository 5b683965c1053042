import { AddonError } from '@addons/core/internal'
import { proxyFor } from '@addons/core/internal/address'
import type { ProxyAgent } from 'undici'

const MOST_MIB = 128
/** One for each proxy, so that its connections are used again. */
const agents = new Map<string, ProxyAgent>()

/**
 * `fetch` for a model or speech server, through the proxy that the process's environment names.
 * Reading a body past 128 MiB fails with `E_TOO_LARGE`.
 */
export const modelFetch: typeof fetch = async (resource, options) => {
  const proxy = proxyFor(new URL(resource instanceof Request ? resource.url : resource))
  const init = proxy ? { ...options, dispatcher: await agentFor(proxy) } : options
  const response = await fetch(resource, init as RequestInit)
  if (!response.body) return response
  let size = 0
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length
      if (size > MOST_MIB * 2 ** 20) throw tooLarge(new URL(response.url).origin)
      controller.enqueue(chunk)
    },
  })
  return new Response(response.body.pipeThrough(counter), response)
}

async function agentFor(uri: string): Promise<ProxyAgent> {
  const { ProxyAgent } = await import('undici')
  // Many proxies allow a tunnel only to port 443, so plain http is forwarded.
  const agent = agents.get(uri) ?? new ProxyAgent({ uri, proxyTunnel: false })
  agents.set(uri, agent)
  return agent
}

function tooLarge(origin: string): AddonError {
  const message = `The answer from ${origin} is larger than the limit of ${MOST_MIB} MiB`
  return new AddonError('E_TOO_LARGE', message, {
    hint: "Check the base URL. If it is right, the model may be repeating itself: limit its answer's length.",
  })
}
