import {
  COMMAND_POINT,
  type CommandData,
  EMBEDDING_POINT,
  type ErrorData,
  isAddonError,
  MODEL_LIST_POINT,
  MODEL_POINT,
  type ModelInfo,
  own,
  type Provided,
} from '@addons/core'
import type { Host } from '@addons/host'
import type { ConsoleContext } from '../context.js'
import { describeError } from '../http.js'

/** Something that a picker offers. */
export interface Choice {
  value: string
  label: string
}

/** What a picker offers, and why some of it may be missing. */
export interface Choices {
  choices: Choice[]
  errors: ErrorData[]
}

interface Offer extends Choice {
  /** The scopes that it fits. */
  scopes?: string[]
}

interface Offers extends Choices {
  choices: Offer[]
}

const MODELS_TIMEOUT_MS = 10_000
const MODELS_KEPT_MS = 60_000

// Providers do not say what a model is for, so its name has to.
const MODEL_TYPES = Object.entries({
  rerank: /rerank/i,
  'text-embedding': /embed|minilm|\b(bge|e5|gte)\b/i,
  tts: /\btts\b/i,
  speech2text: /whisper|transcribe/i,
  moderation: /moderation/i,
})

/** The lists that need no request. A new kind of app or tool is added here. */
const LISTS: Record<string, (host: Host) => Offer[] | Promise<Offer[]>> = {
  apps: agents,
  agents,
  tools: (host) =>
    host.contributions<CommandData>(COMMAND_POINT).map(({ addon, data }) => {
      const value = `${addon}/${data.name}`
      return { value, label: value, scopes: ['plugin'] }
    }),
  indexes: async (host) => {
    const { listIndexes } = await import('@addons/features/retrieval')
    return (await listIndexes(host)).map(({ name }) => ({ value: name, label: name }))
  },
  addons: (host) => host.list().map(({ id, name }) => ({ value: id, label: name })),
}

/** Gives the choices in one of the host's lists that fit every part of a scope such as `llm&vision`. */
export function choiceLists({
  host,
  defer,
}: ConsoleContext): (list: string, scope?: string) => Promise<Choices> {
  let kept: { until: number; offers: Promise<Offers> } | undefined
  defer(
    host.onChange(() => {
      kept = undefined
    }),
  )
  const offersIn = async (list: string): Promise<Offers> => {
    if (list !== 'models') return { choices: (await own(LISTS, list)?.(host)) ?? [], errors: [] }
    if (!kept || kept.until < Date.now()) {
      kept = { until: Date.now() + MODELS_KEPT_MS, offers: models(host) }
    }
    return kept.offers
  }
  return async (list, scope = '') => {
    const wanted = scope
      .split('&')
      .map((part) => part.trim())
      .filter((part) => part && part !== 'all')
    const { choices, errors } = await offersIn(list)
    const fitting = choices.filter(({ scopes }) => wanted.every((part) => scopes?.includes(part)))
    const labels = new Map(fitting.map(({ value, label }) => [value, label]))
    return { choices: [...labels].map(([value, label]) => ({ value, label })), errors }
  }
}

async function agents(host: Host): Promise<Offer[]> {
  const { listAgents } = await import('@addons/features/agents')
  return listAgents(host).map(({ id, name }) => ({
    value: id,
    label: name,
    scopes: ['chat', 'completion'],
  }))
}

async function models(host: Host): Promise<Offers> {
  const namesAt = (point: string): Set<string> =>
    new Set(host.contributions<Provided>(point).map(({ data }) => data.name))
  const [chatting, embedding] = [namesAt(MODEL_POINT), namesAt(EMBEDDING_POINT)]
  const working = host.list().filter(({ state }) => state === 'ready' || state === 'active')
  const configured = new Set(working.map(({ id }) => id))
  // Of two providers with one name, the later answers.
  const providers = new Map(
    host.contributions<Provided>(MODEL_LIST_POINT).map((found) => [found.data.name, found]),
  )
  const errors: ErrorData[] = []
  const lists = [...providers].map(async ([name, provider]): Promise<Offer[]> => {
    if (!configured.has(provider.addon)) return []
    try {
      const listed = await provider.invoke<ModelInfo[]>({}, { timeoutMs: MODELS_TIMEOUT_MS })
      return listed
        .toSorted((one, other) => one.id.localeCompare(other.id, 'en'))
        .map((model) => ({
          value: `${name}/${model.id}`,
          label: model.name,
          scopes: scopesOf(model, chatting.has(name), embedding.has(name)),
        }))
    } catch (error) {
      if (!isAddonError(error, 'E_SETTING_MISSING')) errors.push(describeError(error, host))
      return []
    }
  })
  return { choices: (await Promise.all(lists)).flat(), errors }
}

/** A model is left out of a feature's scope only if its provider says that it lacks the feature. */
function scopesOf({ id, input, tool_calls }: ModelInfo, chats: boolean, embeds: boolean): string[] {
  const type = chats ? MODEL_TYPES.find(([, name]) => name.test(id))?.[0] : 'text-embedding'
  if (type) return type === 'text-embedding' && !embeds ? [] : [type]
  const reads = (...kinds: string[]): boolean => input?.some((kind) => kinds.includes(kind)) ?? true
  return [
    'llm',
    ...(reads('image') ? ['vision'] : []),
    ...(reads('document', 'file', 'pdf') ? ['document'] : []),
    ...(tool_calls === false ? [] : ['tool-call']),
  ]
}
