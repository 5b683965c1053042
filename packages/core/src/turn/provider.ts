import type { CompleteOptions } from '../addon/host-api.js'
import { COMPLETE } from '../addon/services.js'
import { AddonError } from '../errors.js'
import type { Kernel } from '../kernel/kernel.js'
import { findProvider } from '../kernel/mount.js'
import type { Mounted } from '../kernel/types.js'
import {
  DEFAULT_PROVIDER,
  type Message,
  MODEL_LIST_POINT,
  MODEL_POINT,
  type ModelInfo,
  type ModelItem,
  type ModelPart,
  type ModelRequest,
  type ProviderData,
  splitModel,
  type Usage,
} from '../model.js'

// A reasoning model, or a local one on a long prompt, can be silent for minutes.
const IDLE_MS = 10 * 60_000
const LIST_MS = 5000
const MOST_LISTED = 20
const NO_MODEL = 'No model is chosen'
const SET_MODEL = [{ action: 'set', addon: 'app', option: 'model' }] as const
/** Models are retired, so the source names no other. A test checks it against the shutdown list. */
const SUGGESTED_MODEL = 'openai/gpt-6-luna'

/** Reads `provider/model`, or throws how to name a model. */
export function parseModel(name: string | undefined): ModelItem {
  const model = splitModel(name)
  if (model) return model
  const message = name ? `The model "${name}" is not written as provider/model` : NO_MODEL
  throw new AddonError('E_MODEL_MISSING', message, {
    hint: `Name one as <provider>/<model>, such as ${SUGGESTED_MODEL}.`,
    fixes: SET_MODEL,
  })
}

/** Writes `provider/model`. */
export function nameOf({ provider, id }: ModelItem): string {
  return `${provider}/${id}`
}

/** What a model's own server lists for it, if anything. */
export async function lookUpModel(
  kernel: Kernel,
  { provider, id }: ModelItem,
  signal: AbortSignal,
  timeoutMs = LIST_MS,
): Promise<ModelInfo | undefined> {
  const list = kernel.contributions(MODEL_LIST_POINT).find(({ data }) => data.name === provider)
  const models = await list?.invoke<ModelInfo[]>({ model: id }, { signal, timeoutMs })
  // A server with one model, as llama-server is, answers to any name.
  return models?.find((model) => model.id === id || models.length === 1)
}

/** Adds the tokens of one request to a total. */
export function addUsage(total: Usage, usage: Usage | undefined): void {
  total.inputTokens += usage?.inputTokens ?? 0
  total.outputTokens += usage?.outputTokens ?? 0
}

/** As `parseModel`, but with no name its error lists what the providers that are set up offer. */
export async function requireModel(
  kernel: Kernel,
  name: string | undefined,
  signal?: AbortSignal,
): Promise<ModelItem> {
  const lists = name ? [] : kernel.contributions<ProviderData>(MODEL_LIST_POINT)
  const offers = await Promise.all(lists.map((list) => offerOf(list, signal)))
  signal?.throwIfAborted()
  if (offers.flat().length === 0) return parseModel(name)
  throw new AddonError('E_MODEL_MISSING', NO_MODEL, {
    hint: ['Choose one of these:', ...offers.flat()].join('\n'),
    fixes: SET_MODEL,
  })
}

/** A line that names a provider's models. One that is not set up, or is down, gets none. */
async function offerOf(list: Mounted<ProviderData>, signal?: AbortSignal): Promise<string[]> {
  const models = await list.invoke<ModelInfo[]>({}, { signal, timeoutMs: LIST_MS }).catch(() => [])
  const { name } = list.data
  const names = models.slice(0, MOST_LISTED).map(({ id }) => `${name}/${id}`)
  const more = models.length - names.length
  if (more > 0) names.push(`and ${more} more`)
  return names.length > 0 ? [names.join(', ')] : []
}

/** Sends one request to the provider that it names. */
export function askModel(
  kernel: Kernel,
  request: ModelRequest,
  signal?: AbortSignal,
): AsyncIterable<ModelPart> {
  const { provider: name } = request.model
  const slot = kernel.slots.get(name)
  if (slot?.phase === 'failed') throw slot.error
  const providers = kernel.contributions(MODEL_POINT)
  const has = (wanted: string): boolean => providers.some(({ data }) => data.name === wanted)
  const chosen = !has(name) && has(DEFAULT_PROVIDER) ? DEFAULT_PROVIDER : name
  const provider = findProvider(providers, chosen, 'model provider')
  return provider.stream<ModelPart>(request, { signal, timeoutMs: IDLE_MS })
}

/** Asks the model once, with no commands, events or history. */
export async function complete(
  kernel: Kernel,
  prompt: string,
  options: CompleteOptions = {},
): Promise<string> {
  const model = await requireModel(kernel, options.model || kernel.app.model, options.signal)
  const messages = withSystem(options.system, [{ role: 'user', content: prompt }])
  return askForText(kernel, { model, messages, tools: [] }, options.signal)
}

/** Answers the add-ons' `this.host.complete`. */
export function provideComplete(kernel: Kernel): void {
  kernel.services.provide(COMPLETE, (args, _addon, signal) =>
    complete(kernel, args.prompt, { ...args, signal }),
  )
}

/** The text of an answer that is not shown. The tokens that it takes are added to `total`. */
export async function askForText(
  kernel: Kernel,
  request: ModelRequest,
  signal?: AbortSignal,
  total?: Usage,
): Promise<string> {
  let text = ''
  for await (const part of askModel(kernel, request, signal)) {
    if (part.type === 'text') text += part.text
    if (part.type === 'finish' && total) addUsage(total, part.usage)
  }
  return text.toWellFormed()
}

export function withSystem(system: string | undefined, messages: Message[]): Message[] {
  return system?.trim() ? [{ role: 'system', content: system }, ...messages] : messages
}
