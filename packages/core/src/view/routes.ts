import type { Call } from '../command.js'
import { AddonError } from '../errors.js'
import type { Mounted } from '../kernel/types.js'
import { definePoint } from '../point.js'
import { isHtml } from './html.js'
import type { Contributions } from './remote.js'

/** Where plugins offer HTTP routes. */
export const ROUTE_POINT = definePoint<RouteData, RouteRequest>('route', { sandbox: {} })

/** A route. In its path, `:name` is one segment and a final `*` is the rest. */
export interface RouteData {
  /** The method and the path. */
  name: string
  /** In capitals, such as `GET`. */
  method: string
  /** Below `/api/plugins/<id>`. */
  path: string
}

/** A request, as it crosses to an add-on. */
export interface RouteRequest {
  /** In capitals, such as `GET`. */
  method: string
  /** The whole address. */
  url: string
  /** Each name with its value. */
  headers: [string, string][]
  /** All of it, at most 32 MiB. */
  body?: Uint8Array
  /** What the path's `:name` and `*` matched, decoded. */
  params: Record<string, string>
}

type Head = { status: number; headers: [string, string][]; hasBody: boolean }

const MOST_BYTES = 32 * 1024 * 1024

/** On the add-on's side: runs a handler, and gives its answer as a head and then chunks. */
export async function* answerRoute(
  handle: (request: Request) => unknown,
  { url, method, headers, body }: RouteRequest,
  { signal }: Call,
): AsyncGenerator<Head | Uint8Array> {
  const init = { method, headers, body, signal } as RequestInit
  const response = toResponse(await handle(new Request(url, init)))
  const reader = response.body?.getReader()
  // A stream that is waiting for its next chunk would never reach a `finally`.
  signal.addEventListener('abort', () => void reader?.cancel().catch(() => {}))
  yield { status: response.status, headers: [...response.headers], hasBody: reader !== undefined }
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read())
    yield typeof next.value === 'string' ? new TextEncoder().encode(next.value) : next.value
}

/** On the host's side: has one add-on answer a request. `path` is the part that its routes see. */
export async function fetchRoute(
  source: Contributions,
  addon: string,
  path: string,
  request: Request,
): Promise<Response> {
  const { method, url, signal } = request
  const { route, params } = findRoute(source, addon, method, path)
  const body = request.body ? await readBody(request.body) : undefined
  const left = new AbortController()
  const crossing: RouteRequest = { method, url, headers: [...request.headers], body, params }
  const options = { signal: AbortSignal.any([signal, left.signal]) }
  const items = route.stream(crossing, options)[Symbol.asyncIterator]()
  const cancel = async (): Promise<void> => {
    left.abort()
    await items.return?.()
  }
  const { hasBody, ...head } = (await items.next()).value as Head
  if (!hasBody || method === 'HEAD') {
    await cancel()
    return new Response(null, head)
  }
  const pull = async (controller: ReadableStreamDefaultController): Promise<void> => {
    const { done, value } = await items.next()
    if (done) controller.close()
    else controller.enqueue(value)
  }
  // Reading ahead ends a short answer's call, even if nobody takes its body.
  return new Response(new ReadableStream({ pull, cancel }, { highWaterMark: 8 }), head)
}

async function readBody(body: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body) {
    size += chunk.length
    if (size > MOST_BYTES) {
      throw new AddonError('E_TOO_LARGE', 'A route takes a body of at most 32 MiB', {
        hint: 'Send it in parts.',
      })
    }
    chunks.push(chunk)
  }
  return new Uint8Array(Buffer.concat(chunks))
}

function toResponse(answer: unknown): Response {
  if (answer === undefined) return new Response(null, { status: 204 })
  if (Object.prototype.toString.call(answer) === '[object Response]' || answer instanceof Response)
    return answer as Response
  if (!isHtml(answer)) return Response.json(answer)
  return new Response(String(answer), { headers: { 'Content-Type': 'text/html; charset=utf-8' } })
}

function findRoute(
  source: Contributions,
  addon: string,
  method: string,
  path: string,
): { route: Mounted<RouteData>; params: Record<string, string> } {
  const routes = source.contributions(ROUTE_POINT).filter((one) => one.addon === addon)
  const wanted = method === 'HEAD' ? 'GET' : method
  for (const route of routes) {
    const params = route.data.method === wanted && match(route.data.path, path)
    if (params) return { route, params }
  }
  throw new AddonError('E_NOT_FOUND', `${addon} has no route ${method} ${path || '/'}`, {
    hint: routes.length
      ? `It has: ${routes.map(({ data }) => data.name).join(', ')}.`
      : 'Check that it is enabled, and declares the route with addRoute().',
  })
}

function match(pattern: string, path: string): Record<string, string> | undefined {
  const wanted = pattern.split('/').filter(Boolean)
  const given = path.split('/').filter(Boolean).map(decode)
  const params: [string, string][] = []
  for (const [index, part] of wanted.entries()) {
    if (part === '*') return Object.fromEntries([...params, ['*', given.slice(index).join('/')]])
    const segment = given[index]
    if (segment !== undefined && part.startsWith(':')) params.push([part.slice(1), segment])
    else if (part !== segment) return undefined
  }
  return wanted.length === given.length ? Object.fromEntries(params) : undefined
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    return segment
  }
}
