// Finds every command, route and method in the code, so that the benchmark forgets none.
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { createConsole } from '../../packages/console/dist/index.js'
import { Hono } from '../../packages/console/node_modules/hono/dist/index.js'
import { createHost } from '../../packages/host/dist/index.js'

/** What is not timed, by the reason. */
export const LEFT_OUT = {
  'the time is that of a speech engine': [
    'addons speak',
    'addons transcribe',
    'POST /api/chat/speak',
    'POST /api/chat/transcribe',
  ],
  'it needs a database': ['addons database import'],
  'it needs a published git repository': ['addons catalog entry', 'host.catalogs.entryFor'],
  'it needs a project that a model has built': ['addons devkit grant'],
  'the time is that of starting a sandbox': [
    'addons grant',
    'addons revoke',
    'host.grant',
    'host.revoke',
    'POST /api/addons/:id/grant',
    'POST /api/addons/:id/revoke',
  ],
  'it sends one file': ['GET /assets/:name{[\\w-][\\w.-]*}', 'GET /media/*'],
  'it waits, or ends a wait': ['GET /api/events', 'POST /api/chat/approvals/:id'],
  'it only keeps a function, calls one or reads a field': [
    'host.bus.on',
    'host.log',
    'host.onChange',
    'host.onConsent',
    'host.onInstall',
    'host.paths',
    'host.provide',
  ],
}

const packages = (path) => fileURLToPath(new URL(`../../packages/${path}`, import.meta.url))

async function commands() {
  const { build } = createRequire(packages('host/'))('esbuild')
  const { outputFiles } = await build({
    entryPoints: [packages('cli/src/definitions.ts')],
    external: ['../commands/*'],
    bundle: true,
    format: 'esm',
    write: false,
  })
  const { DEFINITIONS } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  )
  const namesIn = (definitions, parent) =>
    definitions.flatMap(({ usage, load, subcommands = [] }) => {
      const name = `${parent} ${usage.split(' ')[0]}`
      return [...(load ? [name] : []), ...namesIn(subcommands, name)]
    })
  return namesIn(Object.values(DEFINITIONS).flat(), 'addons')
}

/** The console keeps its router to itself. It is the last on which another is mounted. */
async function routes(host) {
  const { route } = Hono.prototype
  let app
  Hono.prototype.route = function (...args) {
    app = this
    return route.apply(this, args)
  }
  await createConsole(host).close()
  Hono.prototype.route = route
  const isMiddleware = ({ method, path }) => method === 'ALL' && !path.includes(':')
  return app.routes
    .filter((route) => !isMiddleware(route))
    .map(({ method, path }) => `${method.replace('ALL', 'GET')} ${path}`)
}

function methodsOf(object, name) {
  const prototype = Object.getPrototypeOf(object)
  if (prototype === Object.prototype) return []
  const own = Object.getOwnPropertyNames(prototype).filter((key) => key !== 'constructor')
  return [...own.map((key) => `${name}.${key}`), ...methodsOf(prototype, name)]
}

/** What the code has that is neither in `timed` nor left out. */
export async function forgotten(timed) {
  const host = await createHost()
  const parts = ['settings', 'locale', 'conversations', 'catalogs']
  const all = [
    ...(await commands()),
    ...(await routes(host)),
    ...methodsOf(host, 'host'),
    ...parts.flatMap((part) => methodsOf(host[part], `host.${part}`)),
  ]
  await host.close()
  const known = new Set([...timed, ...Object.values(LEFT_OUT).flat()])
  return all.filter((name) => !known.has(name))
}
