import { randomBytes } from 'node:crypto'
import { AddonError, Lifetime } from '@addons/core/internal'
import { mediaHandler } from '@addons/features/media'
import type { Host } from '@addons/host'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { addonsApi } from './api/addons.js'
import { appearanceApi } from './api/appearance.js'
import { chatApi } from './api/chat.js'
import { commandsApi } from './api/commands.js'
import { filesApi } from './api/files.js'
import { settingsApi } from './api/settings.js'
import { toolsApi } from './api/tools.js'
import type { ConsoleContext } from './context.js'
import { Feed } from './feed.js'
import { checkHost, checkOrigin, checkToken } from './guard.js'
import { describeError, errorResponse, streamItems } from './http.js'
import { pages } from './pages.js'
import { Views } from './views/views.js'

/** How to set up the console. */
export interface ConsoleOptions {
  /** What every request must carry. By default, a new random one. */
  token?: string
  /** Names that it answers to, beside those of loopback. */
  allowedHosts?: readonly string[]
  /** The path that the app serves it under, such as `/addons`. */
  basePath?: string
}

/** The console, as a handler that any server can mount. */
export interface AddonsConsole {
  /** What every request to its API must carry. */
  readonly token: string
  /** Answers a request under `basePath`. */
  fetch(request: Request): Response | Promise<Response>
  /** Ends its streams and closes its views. The host stays open. */
  close(): Promise<void>
}

// The largest upload is an add-on's ZIP.
const MOST_BYTES = 256 * 1024 * 1024

/** Makes the web console for a host. */
export function createConsole(host: Host, options: ConsoleOptions = {}): AddonsConsole {
  const token = options.token || randomBytes(24).toString('base64url')
  const feed = new Feed()
  const lifetime = new Lifetime((error) => console.error(error))
  const context: ConsoleContext = {
    host,
    broadcast: (type, data) => feed.broadcast(type, data),
    whilePagesAreOpen: (start) => feed.whileHeard(start),
    defer: (undo) => void lifetime.add(undo),
  }
  context.defer(() => feed.close())
  context.defer(host.onChange(() => feed.broadcast('change')))
  const views = new Views(context)

  const api = new Hono()
    .use(checkToken(token), bodyLimit({ maxSize: MOST_BYTES, onError: tooLarge }))
    .get('/events', (c) => streamItems(c, host, (send, left) => feed.serve(send, left)))
    .route('/addons', addonsApi(context))
    .route('/settings', settingsApi(context))
    .route('/commands', commandsApi(context))
    .route('/chat', chatApi(context))
    .route('/tools', toolsApi(context, views))
    .route('/files', filesApi(context, views))
    .route('/appearance', appearanceApi(context))
    .route('/', views.api())

  const base = (options.basePath ?? '').replace(/\/+$/, '')
  const serveMedia = mediaHandler(host)
  const app = new Hono()
    .use(checkHost(options.allowedHosts), async (c, next) => {
      await next()
      c.header('X-Content-Type-Options', 'nosniff')
      c.header('Referrer-Policy', 'no-referrer')
    })
    // A view's files are reached by a key of that view alone, from a frame that has no origin.
    .use(`${base}/frames/*`, checkOrigin({ frames: true }))
    .route(`${base}/frames`, views.frames())
    // Its signature is all that a saved file needs.
    .get(`${base}/media/*`, (c) => serveMedia(c.req.raw))
    .use(checkOrigin())
    .route(`${base}/api`, api)
    .onError((thrown, c) => errorResponse(c, describeError(thrown, host)))
    .notFound((c) =>
      errorResponse(c, { code: 'E_NOT_FOUND', message: `There is nothing at ${c.req.path}` }),
    )
  // The pages find their files and the API by relative addresses, which need the final slash.
  if (base) app.get(base, (c) => c.redirect(`${base}/${new URL(c.req.url).search}`))
  app.route(`${base}/`, pages())

  return { token, fetch: (request) => app.fetch(standard(request)), close: () => lifetime.end() }
}

/** Node's adapters hand over a look-alike, which the platform's `Request` refuses to copy. */
function standard({ url, method, headers, body, signal }: Request): Request {
  return new Request(url, { method, headers, body, signal, duplex: 'half' } as RequestInit)
}

function tooLarge(): never {
  throw new AddonError('E_TOO_LARGE', 'The request is larger than the limit of 256 MiB', {
    hint: 'Send a smaller file.',
  })
}
