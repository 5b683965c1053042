import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { root, tempDir } from './files.js'
import { eventually } from './time.js'

const LOOPBACK = '127.0.0.1'

/** A server on loopback. What `answer` returns is sent: a string as HTML, an object as JSON. */
export async function startSite(answer: (url: URL, response: ServerResponse) => unknown) {
  const requests: URL[] = []
  const server = createServer((request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`)
    requests.push(url)
    const body = answer(url, response)
    if (body === undefined || body === response) return
    const isHtml = typeof body === 'string'
    response.setHeader('content-type', isHtml ? 'text/html' : 'application/json')
    response.end(isHtml ? body : JSON.stringify(body))
  })
  await once(server.listen(0, LOOPBACK), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const { port } = server.address() as AddressInfo
  return { url: `http://${LOOPBACK}:${port}`, host: `${LOOPBACK}:${port}`, port, requests, server }
}

/** A stand-in for MediaWiki's API, which like the real one lists pages out of rank. */
export function startWiki(titles: string[]) {
  return startSite(({ pathname, origin, searchParams: asked }, response) => {
    if (pathname.startsWith('/wiki/')) return `<title>${pathname.slice(6)}</title><p>An article.`
    if (pathname !== '/w/api.php') return response.writeHead(404).end()
    const offset = Number(asked.get('gsroffset'))
    const pages = titles
      .filter((title) => title.includes(asked.get('gsrsearch')))
      .map((title, rank) => ({ title, index: rank + 1, fullurl: `${origin}/wiki/${title}` }))
      .slice(offset, offset + Number(asked.get('gsrlimit')))
      .reverse()
    return { batchcomplete: true, ...(pages.length > 0 && { query: { pages } }) }
  })
}

const meilisearch = join(root, '.tools', 'meilisearch', 'bin', 'meilisearch')
const searx = '/usr/bin/searx-run'

/** Without Debian's searx and a Meilisearch, skip: `describe.skipIf(!hasSearx)`. */
export const hasSearx = existsSync(meilisearch) && existsSync(searx)

/** The real searx. Its only engine is a real Meilisearch with these documents, three to a page. */
export async function startSearx(documents: { url: string; title: string }[]) {
  const [indexPort, port] = await freePorts(2)
  const index = `http://${LOOPBACK}:${indexPort}/indexes/pages`
  const url = `http://${LOOPBACK}:${port}`
  const cwd = tempDir({ 'settings.yml': JSON.stringify(searxSettings(port, index)) })
  run(meilisearch, ['--no-analytics', '--http-addr', `${LOOPBACK}:${indexPort}`], cwd)
  run(searx, [], cwd, { SEARX_SETTINGS_PATH: join(cwd, 'settings.yml') })

  const body = JSON.stringify(documents.map((document, id) => ({ id, ...document })))
  const headers = { 'content-type': 'application/json' }
  await eventually(() => fetch(`${index}/documents`, { method: 'POST', headers, body }))
  await eventually(async () => {
    const stats = await (await fetch(`${index}/stats`)).json()
    expect(stats).toMatchObject({ numberOfDocuments: documents.length })
    expect((await fetch(`${url}/config`)).status).toBe(200)
  })
  return { url, index }
}

function searxSettings(port: number, index: string) {
  const files = '/usr/share/python3-searx'
  return {
    general: { debug: false, instance_name: 'test' },
    brand: {},
    search: {
      safe_search: 0,
      autocomplete: '',
      default_lang: '',
      ban_time_on_fail: 0,
      max_ban_time_on_fail: 0,
    },
    server: {
      port,
      bind_address: LOOPBACK,
      secret_key: 'for-tests',
      base_url: false,
      image_proxy: false,
      http_protocol_version: '1.0',
    },
    ui: {
      static_path: `${files}/static`,
      templates_path: `${files}/templates`,
      default_theme: 'oscar',
      default_locale: '',
    },
    outgoing: { request_timeout: 20 },
    engines: [
      {
        name: 'pages',
        shortcut: 'pg',
        engine: 'json_engine',
        enable_http: true,
        paging: true,
        search_url: `${index}/search?q={query}&hitsPerPage=3&page={pageno}`,
        results_query: 'hits',
        url_query: 'url',
        title_query: 'title',
        content_query: 'title',
      },
    ],
    locales: { en: 'English' },
    doi_resolvers: { none: `http://${LOOPBACK}:${port}/` },
    default_doi_resolver: 'none',
  }
}

function run(program: string, args: string[], cwd: string, env = {}) {
  const child = spawn(program, args, { cwd, env: { ...env, TMPDIR: cwd }, stdio: 'ignore' })
  const closed = once(child, 'close')
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await closed
  })
}

async function freePorts(count: number) {
  const sites = await Promise.all(Array.from({ length: count }, () => startSite(() => {})))
  await Promise.all(sites.map(({ server }) => once(server.close(), 'close')))
  return sites.map(({ port }) => port)
}
