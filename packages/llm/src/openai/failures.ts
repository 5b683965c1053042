import { AddonError, messageOf } from '@addons/core'
import { type BaseLLM, fixFor } from '../base-llm.js'

/** Where a request went. */
export interface Target {
  provider: BaseLLM
  model: string
  /** The server's origin alone, since a path or query may hold a token. */
  origin: string
}

const MOST_QUOTED = 500

/** Why a request got no answer, and what to do about it. */
export function requestFailure(error: unknown, { provider, model, origin }: Target): AddonError {
  const { status, code } = Object(error) as { status?: number; code?: unknown }
  const checkBase = `Check the base URL, which for most servers ends in /v1: ${fixFor(provider, 'api_base')}`
  if (status === undefined) {
    return new AddonError(
      'E_MODEL_UNREACHABLE',
      `${origin} cannot be reached: ${rootCause(error)}`,
      {
        hint: `Is the server running? ${checkBase}`,
      },
    )
  }
  const said = quote(error)
  if (status === 401 || status === 403) {
    return new AddonError('E_MODEL_DENIED', `${origin} denied access: ${said}`, {
      hint: `Give a key that may use "${model}". Run: ${fixFor(provider, 'api_key')}`,
    })
  }
  if (status === 404 || code === 'model_not_found') {
    return new AddonError('E_MODEL_UNKNOWN', `${origin} has no model "${model}": ${said}`, {
      hint: `Check the model's name. ${checkBase}`,
    })
  }
  return new AddonError('E_MODEL_FAILED', `${origin} refused the request: ${said}`, {
    hint: hintFor(status, said),
  })
}

/** An answer that began, and did not end as it should. */
export function streamFailure(why: unknown, { origin }: Target): AddonError {
  return new AddonError(
    'E_MODEL_FAILED',
    `The answer from ${origin} was cut short: ${rootCause(why)}`,
    {
      hint: "Try again. If it keeps happening, read the server's log, and check the base URL and any proxy.",
    },
  )
}

function hintFor(status: number, said: string): string {
  if (status === 429) return "Wait and try again, or check the account's quota."
  if (status >= 500) return 'Try again later. If the server is yours, read its log.'
  if (/context/i.test(said)) return 'Start a new conversation, or lower max_result_chars.'
  if (/tool/i.test(said)) {
    return 'If the model has no tool calls, run: addons config set app native_tools false'
  }
  return "Check the model's name, and that it is a chat model."
}

/** A failed fetch says only "fetch failed"; the reason is further down. */
function rootCause(error: unknown, depth = 5): string {
  const { cause, code } = Object(error) as NodeJS.ErrnoException
  return cause && depth > 0 ? rootCause(cause, depth - 1) : quote(error) || String(code)
}

/** A proxy may answer with a whole page. It is cut between words, so that no secret is left in half. */
function quote(error: unknown): string {
  const text = messageOf(error)
  if (text.length <= MOST_QUOTED) return text
  return `${text.slice(0, Math.max(0, text.lastIndexOf(' ', MOST_QUOTED)))}…`
}
