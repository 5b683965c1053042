import type { ErrorData } from '@addons/core'
import { EventSourceParserStream } from 'eventsource-parser/stream'

const KEY = `addons-token:${location.pathname}`

/** Takes the token out of the address, where history and screenshots would keep it. */
function takeToken(): string {
  const given = new URLSearchParams(location.search).get('token')
  if (given) {
    sessionStorage.setItem(KEY, given)
    history.replaceState(null, '', location.pathname + location.hash)
  }
  return sessionStorage.getItem(KEY) ?? ''
}

const token = takeToken()

/** A failure that the server described. */
export class ApiError extends Error {
  constructor(readonly data: ErrorData) {
    super(data.message)
  }
}

/** Sends a request under `api/`. A body that is no file or form goes as JSON. */
async function request(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Response> {
  const raw = body === undefined || body instanceof Blob || body instanceof FormData
  const response = await fetch(`api/${path}`, {
    method,
    signal,
    headers: {
      Authorization: `Bearer ${token}`,
      ...(!raw && { 'Content-Type': 'application/json' }),
    },
    body: raw ? body : JSON.stringify(body),
  })
  if (response.ok) return response
  throw new ApiError((await response.json()).error)
}

async function json<T>(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<T> {
  return (await request(method, path, body, signal)).json()
}

/** The items that the server sends with `streamItems`. */
async function* stream<Item>(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): AsyncGenerator<Item> {
  const response = await request(method, path, body, signal)
  const events = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
  const reader = events?.getReader()
  try {
    for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
      if (next.value.event === 'error') throw new ApiError(JSON.parse(next.value.data))
      yield JSON.parse(next.value.data)
    }
  } finally {
    reader?.cancel().catch(() => {})
  }
}

/** The console's server. A view's frame can never reach this. */
export const api = { request, json, stream, authorization: `Bearer ${token}` }
