import { AUDIO_INPUT_POINT, AUDIO_OUTPUT_POINT } from '@addons/audio'
import {
  EMBEDDING_POINT,
  isAddonError,
  MODEL_LIST_POINT,
  MODEL_POINT,
  type ModelInfo,
  type Point,
  type Provided,
} from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import type { Offer, Offers } from './offer.js'

/** Where the providers of each usable type of model contribute. */
export const POINTS = {
  llm: MODEL_POINT,
  'text-embedding': EMBEDDING_POINT,
  tts: AUDIO_OUTPUT_POINT,
  speech2text: AUDIO_INPUT_POINT,
}

const MODELS_TIMEOUT_MS = 10_000

// Providers do not say what a model is for, so its name has to.
const MODEL_TYPES = Object.entries({
  rerank: /rerank/i,
  'text-embedding': /embed|minilm|\b(bge|e5|gte)\b/i,
  tts: /\btts\b/i,
  speech2text: /whisper|transcribe/i,
  moderation: /moderation/i,
})

/** The models of the configured providers. */
export async function modelOffers(host: Tenant): Promise<Offers> {
  const namesAt = (point: Point<Provided>): Set<string> =>
    new Set(host.contributions(point).map(({ data }) => data.name))
  const [chatting, embedding] = [namesAt(MODEL_POINT), namesAt(EMBEDDING_POINT)]
  const working = host.list().filter(({ state }) => state === 'ready' || state === 'active')
  const configured = new Set(working.map(({ id }) => id))
  // Of two providers with one name, the later answers.
  const providers = new Map(
    host.contributions(MODEL_LIST_POINT).map((found) => [found.data.name, found]),
  )
  const errors: unknown[] = []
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
      if (!isAddonError(error, 'E_SETTING_MISSING')) errors.push(error)
      return []
    }
  })
  const voices = (['tts', 'speech2text'] as const).flatMap((type) =>
    host
      .contributions<Provided>(POINTS[type])
      .filter(({ addon }) => configured.has(addon))
      .map(async ({ addon, data }): Promise<Offer> => {
        const value = `${data.name}/${(await audioModelOf(host, addon)) || 'default'}`
        return { value, label: value, scopes: [type] }
      }),
  )
  return { offers: (await Promise.all([...lists, ...voices])).flat(), errors }
}

/** An audio provider has one model at a time, in its own setting, if it has a choice at all. */
export async function audioModelOf(host: Tenant, addon: string): Promise<string | undefined> {
  const value = (await host.settings.list(addon)).find(({ name }) => name === 'model')?.value
  return typeof value === 'string' ? value : undefined
}

/** A model is left out of a feature's scope only if its provider says that it lacks the feature. */
function scopesOf({ id, input, tool_calls }: ModelInfo, chats: boolean, embeds: boolean): string[] {
  const type = chats ? MODEL_TYPES.find(([, name]) => name.test(id))?.[0] : 'text-embedding'
  // Speech comes from the audio providers, which are listed apart.
  if (type === 'tts' || type === 'speech2text') return []
  if (type) return type === 'text-embedding' && !embeds ? [] : [type]
  const reads = (...kinds: string[]): boolean => input?.some((kind) => kinds.includes(kind)) ?? true
  return [
    'llm',
    ...(reads('image') ? ['vision'] : []),
    ...(reads('document', 'file', 'pdf') ? ['document'] : []),
    ...(tool_calls === false ? [] : ['tool-call']),
  ]
}
