import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import * as audio from '@addons/audio'
import {
  AddonError,
  type EmbeddingRequest,
  type ModelConfig,
  type Provided,
} from '@addons/core/internal'
import { findProvider } from '@addons/host'
import type { Audio } from '@addons/plugin/dify'
import { audioModelOf, POINTS } from './model-offers.js'
import { partsOf } from './offer.js'
import { selection, type Use, unusable } from './selection.js'

/** Scopes that are features of an `llm`, and no types of model. */
const FEATURES = ['vision', 'document', 'tool-call']

/** The chosen `llm`, as `provider/model`. */
export async function modelName(use: Use): Promise<string> {
  const { provider, model } = await chosenModel(use, 'llm')
  return `${provider}/${model}`
}

/** One vector for each text. */
export async function embed(use: Use, { texts }: { texts: string[] }): Promise<number[][]> {
  const { provider, model } = await chosenModel(use, 'text-embedding')
  const providers = use.host.contributions<Provided>(POINTS['text-embedding'])
  const request: EmbeddingRequest = { model, texts }
  return findProvider(providers, provider, 'embedding provider').invoke(request, {
    signal: use.signal,
  })
}

/** Speech as bytes, so that the add-on needs no file of the host's. */
export async function speak(
  use: Use,
  { text, format }: { text: string; format?: string },
): Promise<Audio | undefined> {
  const provider = await audioProvider(use, 'tts')
  const { path } = await audio.speak(use.host, text, { provider, format, signal: use.signal })
  return path
    ? { data: new Uint8Array(await readFile(path)), format: extname(path).slice(1) }
    : undefined
}

/** It takes bytes, so that an add-on cannot have the host read a file for it. */
export async function transcribe(use: Use, { data, format }: Audio): Promise<string> {
  if (!(data instanceof Uint8Array) || !/^\w{1,8}$/.test(format ?? '')) {
    throw new AddonError('E_ARGUMENTS_INVALID', 'A recording needs its bytes and its format', {
      hint: "Pass { data, format }, with a Uint8Array and an extension such as 'wav'.",
    })
  }
  const provider = await audioProvider(use, 'speech2text')
  const dir = await mkdtemp(join(tmpdir(), 'addons-recording-'))
  try {
    const file = join(dir, `recording.${format}`)
    await writeFile(file, data)
    return (await audio.transcribe(use.host, file, { provider, signal: use.signal })).text
  } finally {
    await rm(dir, { recursive: true, force: true })
  }
}

async function chosenModel(use: Use, type: keyof typeof POINTS): Promise<ModelConfig> {
  const { value, scope } = await selection(use, 'model-selector')
  const types = [
    value.model_type || type,
    ...partsOf(scope).map((part) => (FEATURES.includes(part) ? 'llm' : part)),
  ]
  const other = types.find((each) => each !== type)
  if (other) {
    const hint = Object.hasOwn(POINTS, other) ? '' : `No type of add-on provides ${other} models.`
    throw unusable(use, `is a model of type ${other}, and is used as ${type}`, hint)
  }
  const names = use.host.contributions<Provided>(POINTS[type]).map(({ data }) => data.name)
  // One vendor's audio add-ons are named apart from its chat provider, as `openai-speech` is.
  const known = (name = ''): string | undefined => {
    if (names.includes(name)) return name
    const kin = names.filter((each) => each.startsWith(`${name}-`))
    return (type === 'tts' || type === 'speech2text') && kin.length === 1 ? kin[0] : undefined
  }
  const last = value.provider.split('/').at(-1) as string
  const provider = known(last)
  if (provider) return { provider, model: value.model }
  // As text, `organisation/plugin/provider/model` was split at its first slash.
  const [, inner, ...rest] = value.model.split('/')
  const within = rest.length > 0 && known(inner)
  return within
    ? { provider: within, model: rest.join('/') }
    : { provider: last, model: value.model }
}

async function audioProvider(use: Use, type: 'tts' | 'speech2text'): Promise<string> {
  const { provider, model } = await chosenModel(use, type)
  const { addon } = findProvider(
    use.host.contributions<Provided>(POINTS[type]),
    provider,
    `${type} provider`,
  )
  const actual = await audioModelOf(use.host, addon)
  // With its setting empty the provider chooses, and a pick of its former default still holds.
  if (model === 'default' || model === actual || actual === '') return provider
  const why = `names the model ${model}, which ${provider} is not set to`
  if (!actual) throw unusable(use, why, `Its one model is ${provider}/default.`)
  const fix = { action: 'set', addon, option: 'model', value: model } as const
  throw unusable(use, why, `Have ${provider} use that model.`, [fix])
}
