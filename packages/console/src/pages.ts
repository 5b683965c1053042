import { readFile } from 'node:fs/promises'
import { Hono } from 'hono'
import { getMimeType } from 'hono/utils/mime'

const STATIC = new URL('../static/', import.meta.url)

// No remote image, script or frame can load, whatever text finds its way into a page.
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
].join('; ')

/** The built pages, which hold nothing of the user's and so need no token. */
export function pages(): Hono {
  return new Hono()
    .get('/', async (c) =>
      c.html(await readFile(new URL('index.html', STATIC), 'utf8'), 200, {
        'Content-Security-Policy': POLICY,
        'Cache-Control': 'no-store',
      }),
    )
    .get('/assets/:name{[\\w-][\\w.-]*}', async (c) => {
      const name = c.req.param('name')
      const bytes = await readFile(new URL(`assets/${name}`, STATIC)).catch(() => undefined)
      if (!bytes) return c.notFound()
      return c.body(bytes, 200, {
        'Content-Type': getMimeType(name) ?? 'application/octet-stream',
        'Cache-Control': 'max-age=31536000, immutable',
      })
    })
}
