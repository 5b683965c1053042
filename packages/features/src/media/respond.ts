import parseRange from 'range-parser'
import type { MediaFile } from './library.js'
import { isPlayable } from './types.js'

const UNSATISFIABLE = -1

// Whatever a file holds, it runs no script and has no origin.
const INERT = {
  'Content-Security-Policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
}

/** Answers a request for a file. Every reason for having none looks the same. */
export function respond({ method, headers: asked }: Request, file?: MediaFile): Response {
  if (!file || (method !== 'GET' && method !== 'HEAD')) {
    const headers = { ...INERT, 'Cache-Control': 'no-store' }
    return new Response('There is no such file, or it has expired.', { status: 404, headers })
  }
  const { data, mime, expires } = file
  const playable = isPlayable(mime)
  const headers = new Headers({
    ...INERT,
    // Under its own type, a script or a style sheet could be loaded by a page of this origin.
    'Content-Type': playable ? mime : 'application/octet-stream',
    'Content-Disposition': playable && mime !== 'image/svg+xml' ? 'inline' : 'attachment',
    'Cache-Control': `private, max-age=${Math.max(0, Math.floor((+expires - Date.now()) / 1000))}`,
    'Accept-Ranges': 'bytes',
  })
  const wanted = asked.get('range')
  const ranges = wanted?.startsWith('bytes=') ? parseRange(data.length, wanted) : undefined
  if (ranges === UNSATISFIABLE) {
    const unmet = { ...INERT, 'Content-Range': `bytes */${data.length}` }
    return new Response(null, { status: 416, headers: unmet })
  }
  const range = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined
  const body = range ? data.subarray(range.start, range.end + 1) : data
  if (range) headers.set('Content-Range', `bytes ${range.start}-${range.end}/${data.length}`)
  headers.set('Content-Length', String(body.length))
  const sent = method === 'HEAD' ? null : (body as Uint8Array<ArrayBuffer>)
  return new Response(sent, { status: range ? 206 : 200, headers })
}
