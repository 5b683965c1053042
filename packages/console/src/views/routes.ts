import { fetchRoute } from '@addons/core/internal/view'
import type { Host } from '@addons/host'
import { Hono } from 'hono'

const CREDENTIALS = ['authorization', 'proxy-authorization', 'cookie', 'referer']

// These would act on the whole origin, or describe a transfer that is not this one.
const WITHHELD =
  /^(set-cookie|clear-site-data|service-worker-allowed|strict-transport-security|alt-svc|refresh|access-control-.*|connection|transfer-encoding|content-(length|encoding))$/

/** The routes of plugins. They are looked up for each request, so they come and go with their plugin. */
export function routesApi(host: Host): Hono {
  return new Hono().all('/:id/*', async (c) => {
    const url = new URL(c.req.url)
    if (url.searchParams.has('token')) url.searchParams.delete('token')
    const request = new Request(url, c.req.raw)
    for (const name of CREDENTIALS) request.headers.delete(name)
    const depth = c.req.routePath.split('/').length - 1
    const path = `/${url.pathname.split('/').slice(depth).join('/')}`
    const {
      body,
      status,
      headers: given,
    } = await fetchRoute(host, c.req.param('id'), path, request)
    const headers = new Headers([...given].filter(([name]) => !WITHHELD.test(name)))
    // With no script, a page cannot read a token from its own address either.
    headers.set('Content-Security-Policy', "sandbox; default-src 'none'; style-src 'unsafe-inline'")
    return new Response(body, { status, headers })
  })
}
