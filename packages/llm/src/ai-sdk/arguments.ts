import { type ModelItem, suggest } from '@addons/core/internal'
import { invalid } from '../per-model.js'
import type { Provider } from '../provider.js'

const SHARED = ['providerOptions', 'headers']
const KNOWN = {
  embeddings: SHARED,
  chat: [
    ...['maxOutputTokens', 'temperature', 'topP', 'topK', 'seed', 'stopSequences'],
    ...['presencePenalty', 'frequencyPenalty', 'responseFormat', ...SHARED],
  ],
}
const NEW_IN_V4 = { embeddings: ['dimensions'], chat: ['reasoning'] }

/** A model's arguments as call options. The AI SDK would pass over a misspelt one in silence. */
export function callOptionsOf(
  provider: Provider,
  model: ModelItem,
  use: keyof typeof KNOWN,
  { specificationVersion }: { specificationVersion: string },
): object {
  const known = [...KNOWN[use], ...(specificationVersion === 'v4' ? NEW_IN_V4[use] : [])]
  const given = provider.parseArgs(model)
  const unknown = Object.keys(given).find((name) => !known.includes(name))
  if (unknown === undefined) return given
  const fault = `has "${unknown}", which is not an option of the AI SDK`
  throw invalid(provider, 'model_args', fault, suggest(unknown, known))
}
