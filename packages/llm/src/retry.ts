import { setTimeout } from 'node:timers/promises'
import { AddonError, isAddonError, type ModelRequest, retryAfter } from '@addons/core/internal'
import { isConnectionFailure, requestFailure, statusOf, type Target } from './failures.js'

const RETRIES = 2
const FIRST_WAIT_MS = 500
const LONGEST_WAIT_MS = 60_000
const ABOUT_HISTORY =
  /refused the request: 4(00|22) .*(reasoning_(content|details)|'reasoning' (was|item)|thinking`? block|signature|encrypted|tool.call.id)/is

/**
 * Makes a request, again if its failure may pass, and explains the last failure. AI SDK models have
 * no retries of their own, and the waits of the `openai` client cannot be cancelled.
 */
export async function send<Result>(
  request: () => PromiseLike<Result>,
  target: Target,
  signal?: AbortSignal,
): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request()
    } catch (error) {
      signal?.throwIfAborted()
      const failure = requestFailure(error, target)
      const { headers, responseHeaders } = Object(error)
      const said = new Headers(headers ?? responseHeaders)
      if (attempt === RETRIES || !mayPass(error, said)) throw failure
      const wait = askedWait(said) ?? FIRST_WAIT_MS * 2 ** attempt * (1 - Math.random() / 4)
      if (wait > LONGEST_WAIT_MS) {
        const hint = `The server asks for a wait of ${Math.ceil(wait / 1000)} seconds. Try again then.`
        throw new AddonError(failure.code, failure.message, { hint })
      }
      await setTimeout(Math.max(0, wait), undefined, { signal })
    }
  }
}

/**
 * Asks once more, with the server's reason, if it refuses what earlier answers carry. Reasoning
 * that was encrypted for another account must not end a conversation.
 */
export async function* orAfresh<Part>(
  { messages }: ModelRequest,
  ask: (refusal?: string) => AsyncIterable<Part>,
): AsyncGenerator<Part> {
  let begun = false
  try {
    for await (const part of ask()) {
      begun = true
      yield part
    }
  } catch (error) {
    const mayHelp = !begun && messages.some(({ role }) => role === 'assistant')
    if (!mayHelp || !isAddonError(error) || !ABOUT_HISTORY.test(error.message)) throw error
    yield* ask(error.message)
  }
}

function mayPass(error: unknown, headers: Headers): boolean {
  const told = headers.get('x-should-retry')
  if (told) return told === 'true'
  const status = statusOf(error)
  if (status === undefined) return isConnectionFailure(error)
  return [408, 409, 429].includes(status) || status >= 500
}

function askedWait(headers: Headers): number | undefined {
  const exact = Number(headers.get('retry-after-ms') || 'none')
  return Number.isFinite(exact) ? exact : retryAfter(headers)
}
