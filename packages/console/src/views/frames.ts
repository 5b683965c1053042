import { randomBytes } from 'node:crypto'
import { readFile, realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { html } from '@addons/core/view'
import type { Host } from '@addons/host'
import { type Context, Hono } from 'hono'
import { getMimeType } from 'hono/utils/mime'
import { describeError } from '../http.js'
import { textsOf } from './bridge.js'
import { inertDocument, viewDocument } from './documents.js'
import type { HeldView, Views } from './views.js'

const CLOSED = [
  "default-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
]

/** The documents and files of frames. None of them needs the token, and none can act. */
export function frames(host: Host, views: Views): Hono {
  return new Hono()
    .get('/html', (c) => {
      const nonce = randomBytes(16).toString('base64')
      const allowed = [`script-src 'nonce-${nonce}'`, "style-src 'unsafe-inline'", 'img-src data:']
      setPolicy(c, ['sandbox allow-scripts', ...allowed])
      return c.html(inertDocument(nonce))
    })
    .get('/:key/*', async (c) => {
      const key = c.req.param('key')
      const view = views.get(key)
      const url = new URL(c.req.url)
      const [before, after = ''] = url.pathname.split(`/${key}/`)
      setPolicy(c, policyFor(`${c.req.header('host') ?? url.host}${before}/${key}/`))
      // A frame has no origin, so its modules, fonts and fetches all count as another site's.
      c.header('Access-Control-Allow-Origin', 'null')
      const name = decodeURIComponent(after)
      const bytes = name ? await readOwnFile(host, view, name) : undefined
      const type = getMimeType(name.toLowerCase()) ?? 'application/octet-stream'
      if (bytes && !type.startsWith('text/html'))
        return c.body(bytes, 200, { 'Content-Type': type })
      const { remote, addon } = view
      const markup = bytes ? new TextDecoder().decode(bytes) : await remote.render()
      const start = {
        props: remote.props ?? {},
        renders: !bytes && remote.renders,
        ...(await textsOf(host, addon)),
      }
      return c.html(viewDocument(markup, start))
    })
    .onError((thrown, c) => {
      const { code, message, hint } = describeError(thrown, host)
      const notice = html`<div role="alert"><p class="danger">${message}</p><p class="muted">${hint}</p></div>`
      if (code === 'E_FORBIDDEN') return c.text(message, 403)
      setPolicy(c, policyFor(''))
      const start = { props: {}, lang: 'en', texts: {} }
      const missing = code === 'E_NOT_FOUND' || code === 'E_VIEW_CLOSED'
      return c.html(viewDocument(String(notice), start), missing ? 404 : 400)
    })
}

function policyFor(own: string): string[] {
  return [
    'sandbox allow-scripts allow-forms',
    `script-src ${own} 'unsafe-inline' 'wasm-unsafe-eval'`,
    `style-src ${own} 'unsafe-inline'`,
    ...['img', 'media', 'font', 'connect'].map((kind) => `${kind}-src ${own} data: blob:`),
  ]
}

function setPolicy(c: Context, allowed: string[]): void {
  c.header('Content-Security-Policy', [...allowed, ...CLOSED].join('; '))
  c.header('Cache-Control', 'no-store')
  c.header('X-DNS-Prefetch-Control', 'off')
}

/** Only a name from the selection is ever joined to the folder. */
async function readOwnFile(host: Host, view: HeldView, name: string): Promise<Buffer<ArrayBuffer>> {
  const [folder] = host.folders(view.addon)
  if (folder) {
    view.files ??= folder.verify().then(async () => {
      const { selectFiles } = await import('@addons/core/integrity')
      return { dir: await realpath(folder.dir), names: new Set(await selectFiles(folder.dir)) }
    })
    const { dir, names } = await view.files
    const path = names.has(name) && join(dir, name)
    // A link may have taken the file's place since it was listed.
    if (path && (await realpath(path).catch(() => '')) === path) return readFile(path)
  }
  throw new AddonError('E_NOT_FOUND', `${view.addon} has no file ${name}`, {
    hint: "Give a path inside the add-on's folder that .addonignore or .gitignore does not list.",
  })
}
