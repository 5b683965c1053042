import type { CompleteOptions } from '../addon/host-api.js'
import { AddonError } from '../errors.js'
import type { Kernel } from '../kernel/kernel.js'
import { findProvider } from '../kernel/providers.js'
import type { Mounted } from '../kernel/types.js'
import {
  DEFAULT_PROVIDER,
  type Message,
  MODEL_POINT,
  type ModelItem,
  type ModelPart,
  type ModelRequest,
  type ProviderData,
} from '../model.js'

// A reasoning model, or a local one on a long prompt, can be silent for minutes.
const IDLE_MS = 10 * 60_000

/** Reads `provider/model`. The model's own id may hold more slashes. */
export function parseModel(name: string | undefined): ModelItem {
  const [, provider, id] = /^([^/]+)\/(.+)$/.exec(name?.trim() ?? '') ?? []
  if (provider && id) return { provider, id }
  const message = name
    ? `The model "${name}" is not written as provider/model`
    : 'No model is chosen'
  throw new AddonError('E_MODEL_MISSING', message, {
    hint: 'Name one such as openai/gpt-4o-mini, or run: addons config set app model <provider>/<model>',
  })
}

/** Sends one request to the provider that it names. */
export function askModel(
  kernel: Kernel,
  request: ModelRequest,
  signal?: AbortSignal,
): AsyncIterable<ModelPart> {
  const provider = modelProvider(kernel, request.model.provider)
  return provider.stream<ModelPart>(request, { signal, timeoutMs: IDLE_MS })
}

/** Asks the model once, with no commands, events or history. */
export async function complete(
  kernel: Kernel,
  prompt: string,
  options: CompleteOptions = {},
): Promise<string> {
  const model = parseModel(options.model || kernel.app.model)
  const messages = withSystem(options.system, [{ role: 'user', content: prompt }])
  let text = ''
  for await (const part of askModel(kernel, { model, messages, tools: [] }, options.signal)) {
    if (part.type === 'text') text += part.text
  }
  return text.toWellFormed()
}

export function withSystem(system: string | undefined, messages: Message[]): Message[] {
  return system?.trim() ? [{ role: 'system', content: system }, ...messages] : messages
}

function modelProvider(kernel: Kernel, name: string): Mounted<ProviderData> {
  const slot = kernel.slots.get(name)
  if (slot?.phase === 'failed') throw slot.error
  const providers = kernel.contributions<ProviderData>(MODEL_POINT)
  const has = (wanted: string): boolean => providers.some(({ data }) => data.name === wanted)
  const chosen = !has(name) && has(DEFAULT_PROVIDER) ? DEFAULT_PROVIDER : name
  return findProvider(providers, chosen, 'model provider')
}
