import {
  askHost,
  type BaseAddon,
  defineService,
  type Json,
  type Message,
  type ModelConfig,
  type OptionHandle,
  type ToolDefinition,
  type ToolSelector,
} from '@addons/core/internal'

export type { ModelConfig, ToolDefinition, ToolSelector }

/** One of the add-on's own selectors: its handle, or the name of one that the manifest declares. */
export type Selector<Value> = OptionHandle<Value | undefined> | string

/** How to cancel a use. It also ends when the add-on stops. */
export interface UseOptions {
  /** Cancels the work when it aborts. */
  signal?: AbortSignal
}

/** A recording. `format` is its file extension, such as `mp3`. */
export interface Audio {
  /** The bytes of the file. */
  data: Uint8Array
  /** Its extension, with no dot. */
  format: string
}

/** A passage of a dataset. Scores compare only within one answer; higher is better. */
export interface Passage {
  /** The file or address that it is from. */
  source: string
  /** Its words. */
  text: string
  /** How well it matches. */
  score: number
}

/** What an app is given: an agent takes `query` and `history`, and a workflow `inputs`. */
export interface AppRequest {
  /** The message for an agent. */
  query?: string
  /** The conversation before it. */
  history?: Message[]
  /** A workflow's inputs, by name. */
  inputs?: Record<string, Json>
}

/** Asks the chosen `llm` once. */
export async function complete(
  addon: BaseAddon,
  model: Selector<ModelConfig>,
  prompt: string,
  { system, signal }: { system?: string; signal?: AbortSignal } = {},
): Promise<string> {
  const name = await use<string>(addon, 'modelName', model, {})
  return addon.host.complete(prompt, { system, signal, model: name })
}

/** One vector for each text, from the chosen `text-embedding` model. */
export function embed(
  addon: BaseAddon,
  model: Selector<ModelConfig>,
  texts: string[],
  options?: UseOptions,
): Promise<number[][]> {
  return use(addon, 'embed', model, { texts }, options)
}

/** Speech from the chosen `tts` model. It gives nothing if the provider played it itself. */
export function speak(
  addon: BaseAddon,
  model: Selector<ModelConfig>,
  text: string,
  options: UseOptions & { format?: string } = {},
): Promise<Audio | undefined> {
  return use(addon, 'speak', model, { text, format: options.format }, options)
}

/** The words in a recording, from the chosen `speech2text` model. */
export function transcribe(
  addon: BaseAddon,
  model: Selector<ModelConfig>,
  audio: Audio,
  options?: UseOptions,
): Promise<string> {
  return use(addon, 'transcribe', model, audio, options)
}

/** The chosen tools as functions for a model. Nothing of `tool_configuration` is in them. */
export function toolSchemas(
  addon: BaseAddon,
  tools: Selector<ToolSelector[]>,
): Promise<ToolDefinition[]> {
  return use(addon, 'toolSchemas', tools, {})
}

/** Calls a chosen tool by its name in `toolSchemas`, with its `tool_configuration` fixed. */
export function callTool(
  addon: BaseAddon,
  tools: Selector<ToolSelector[]>,
  name: string,
  args: Record<string, unknown> = {},
  options?: UseOptions,
): Promise<unknown> {
  return use(addon, 'callTool', tools, { name, args }, options)
}

/** Runs the chosen agent or workflow, and gives its answer. */
export function runApp(
  addon: BaseAddon,
  app: Selector<{ app_id: string }>,
  request: AppRequest,
  options?: UseOptions,
): Promise<string> {
  return use(addon, 'runApp', app, request, options)
}

/** The `k` passages of the chosen index that best match a text. By default, 5. */
export function queryDataset(
  addon: BaseAddon,
  dataset: Selector<string>,
  text: string,
  options: UseOptions & { k?: number } = {},
): Promise<Passage[]> {
  return use(addon, 'queryDataset', dataset, { text, k: options.k }, options)
}

/** The service through which an add-on uses what was chosen in a selector. A sandboxed one may not. */
export const SELECTOR_SERVICE = defineService<{ action: string; option: string; args: object }>(
  'selector',
)

/** Only the option's name crosses. The host looks up what was chosen. */
async function use<Result>(
  addon: BaseAddon,
  action: string,
  selector: { name: string } | string,
  args: object,
  { signal }: UseOptions = {},
): Promise<Result> {
  const option = typeof selector === 'string' ? selector : selector?.name
  const stopping = new AbortController()
  const release = addon.defer(() => stopping.abort())
  const either = signal ? AbortSignal.any([signal, stopping.signal]) : stopping.signal
  try {
    return (await askHost(addon, SELECTOR_SERVICE, { action, option, args }, either)) as Result
  } finally {
    release()
  }
}
