import { AddonError, type Advice, addonIdOf, type Fix, isAddonError } from '@addons/core/internal'
import type { Provider } from './provider.js'
import { reasonOf } from './reason.js'
import { fixFor } from './settings.js'

// Beside the usual one, those of DeepSeek (two) and vLLM.
const FAILED_FINISHES = ['error', 'insufficient_system_resource', 'aborted', 'abort']

/** Where a request went. */
export interface Target {
  provider: Provider
  model?: string
  /** The server's origin alone, since a path or query may hold a token. A library may not tell. */
  origin?: string
}

/** Why a request got no answer, and what to do about it. */
export function requestFailure(error: unknown, target: Target): AddonError {
  const known = isAddonError(error) ? error : oversize(error)
  if (known) return known
  const { provider, model, origin = provider.id } = target
  const status = statusOf(error)
  const configure: Fix = { action: 'configure', addon: addonIdOf(provider) }
  const fix = (key: string): Fix[] => [provider.hasConfig(key) ? fixFor(provider, key) : configure]
  const checkBase = 'Check the base URL, which for most servers ends in /v1.'
  if (status === undefined && !isConnectionFailure(error)) {
    return new AddonError('E_MODEL_FAILED', `${origin} failed: ${rootCause(error)}`, {
      fixes: [configure],
    })
  }
  if (status === undefined) {
    return new AddonError(
      'E_MODEL_UNREACHABLE',
      `${origin} cannot be reached: ${rootCause(error)}`,
      {
        hint: `Is the server running? ${checkBase}`,
        fixes: fix('api_base'),
      },
    )
  }
  const said = reasonOf(error, status)
  if (status === 401 || status === 403) {
    return new AddonError('E_MODEL_DENIED', `${origin} denied access: ${said}`, {
      hint: `Give a key that may ${model ? `use "${model}"` : 'list models'}.`,
      fixes: fix('api_key'),
    })
  }
  if (status === 404 && !model) {
    return new AddonError('E_MODEL_FAILED', `${origin} has no list of models: ${said}`, {
      hint: checkBase,
      fixes: fix('api_base'),
    })
  }
  // OpenRouter also answers 404 for a model that takes no tools or no images.
  const absent = status === 404 && !/that support/.test(said)
  if (absent || Object(error).code === 'model_not_found') {
    return new AddonError('E_MODEL_UNKNOWN', `${origin} has no model "${model}": ${said}`, {
      hint: `Check the model's name. ${checkBase}`,
      fixes: fix('api_base'),
    })
  }
  return new AddonError(
    'E_MODEL_FAILED',
    `${origin} refused the request: ${said}`,
    adviceFor(status, said),
  )
}

/** An answer that began, and did not end as it should. */
export function streamFailure(
  why: unknown,
  { provider, origin = provider.id }: Target,
): AddonError {
  const known = oversize(why)
  if (known) return known
  return new AddonError(
    'E_MODEL_FAILED',
    `The answer from ${origin} was cut short: ${rootCause(why)}`,
    {
      hint: "Try again. If it keeps happening, read the server's log, and check the base URL and any proxy.",
    },
  )
}

/** Throws if a finish reason says that the server gave up, since the answer is then not whole. */
export function assertNotFailed(reason: string | undefined, error?: unknown): void {
  if (reason && FAILED_FINISHES.includes(reason)) {
    throw error ?? new Error(`the model failed (${reason})`)
  }
}

/** The HTTP status of a refusal, as the `openai` client or the AI SDK gives it. */
export function statusOf(error: unknown): number | undefined {
  const { status, statusCode } = Object(error)
  return [status, statusCode].find((value) => typeof value === 'number')
}

/** Whether a request never reached a server that answered. */
export function isConnectionFailure(error: unknown, depth = 5): boolean {
  const { cause, syscall, message } = Object(error) as NodeJS.ErrnoException
  if (syscall === 'connect' || syscall === 'getaddrinfo') return true
  if (/^(fetch failed|Connection error|Request timed out|Cannot connect)/.test(message)) return true
  return cause !== undefined && depth > 0 && isConnectionFailure(cause, depth - 1)
}

/** The refusal of too large an answer, which a library may have wrapped in errors of its own. */
function oversize(error: unknown, depth = 5): AddonError | undefined {
  if (isAddonError(error, 'E_TOO_LARGE')) return error
  const { cause } = Object(error)
  return cause && depth > 0 ? oversize(cause, depth - 1) : undefined
}

function adviceFor(status: number, said: string): Advice {
  if (status === 429) return { hint: "Wait and try again, or check the account's quota." }
  if (status >= 500) return { hint: 'Try again later. If the server is yours, read its log.' }
  if (/context/i.test(said)) return { hint: 'Start a new conversation, or lower max_result_chars.' }
  if (/tool/i.test(said)) {
    return {
      hint: 'The model may have no tool calls.',
      fixes: [{ action: 'set', addon: 'app', option: 'native_tools', value: 'false' }],
    }
  }
  return {
    hint: "Check the model's name, and that it is of the right kind, for chat or for embeddings.",
  }
}

/** A failed fetch says only "fetch failed"; the reason is further down. */
function rootCause(error: unknown, depth = 5): string {
  const { cause, code } = Object(error) as NodeJS.ErrnoException
  return cause && depth > 0 ? rootCause(cause, depth - 1) : reasonOf(error) || String(code)
}
