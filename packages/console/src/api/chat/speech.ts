import { readFile } from 'node:fs/promises'
import { type Host, withFile } from '@addons/host'
import { Hono } from 'hono'
import { getMimeType } from 'hono/utils/mime'
import * as z from 'zod'
import { body } from '../../http.js'

/** Reading aloud, and turning a recording into text. */
export function speechApi(host: Host): Hono {
  return new Hono()
    .post('/speak', async (c) => {
      const { text } = await body(c, z.object({ text: z.string() }))
      const { speak } = await import('@addons/audio')
      const { path } = await speak(host, text, { signal: c.req.raw.signal })
      // The provider has played it itself.
      if (!path) return c.body(null, 204)
      const type = getMimeType(path) ?? 'application/octet-stream'
      return c.body(await readFile(path), 200, { 'Content-Type': type })
    })
    .post('/transcribe', async (c) => {
      const recording = new Uint8Array(await c.req.arrayBuffer())
      const { transcribe } = await import('@addons/audio')
      const { text } = await withFile('recording.wav', recording, (path) =>
        transcribe(host, path, { signal: c.req.raw.signal }),
      )
      return c.json({ text })
    })
}
