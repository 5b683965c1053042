import { assertOneOf, declarationError } from '@addons/core/internal'
import type { BaseLLM } from './base-llm.js'
import { SETTINGS } from './setup.js'

/** What a provider's `type` can list. Each but `EMBEDDINGS` means that it answers messages. */
export const Capability = {
  CHAT: 'chat',
  COMPLETION: 'completion',
  LLAMA_INDEX: 'llama_index',
  EMBEDDINGS: 'embeddings',
} as const

/** One of the values of `Capability`. */
export type Capability = (typeof Capability)[keyof typeof Capability]

/** Where a provider keeps the names that it has factories for. */
export const FACTORIES: unique symbol = Symbol.for('addons.llm.factories')

/** `direct` is the AI SDK or OpenAI's API, neither of which needs LlamaIndex. */
type Way = 'direct' | 'llama' | undefined

/** How each thing that a provider offers is reached. */
export interface Ways {
  chat: Way
  embeddings: Way
}

const FOR_CHAT = 'Override llama() or aiSdk(), or return openai_compatible: true from setup().'
const FOR_EMBEDDINGS =
  'Override llamaEmbeddings() or aiSdkEmbeddings(), or return openai_compatible: true from setup().'

/** Checks what a provider claims against what it implements. */
export function waysOf(provider: BaseLLM, overrides: ReadonlySet<string>): Ways {
  const { id, type } = provider
  if (!Array.isArray(type)) {
    throw declarationError(`The type of ${id} is not a list`, "Write it as ['chat', 'embeddings'].")
  }
  for (const claim of type) assertOneOf(`The type of ${id}`, claim, Object.values(Capability))
  const compatible = provider.isOpenaiCompatible() ? 'direct' : undefined
  const by = (method: string, way: Way): Way => (overrides.has(method) ? way : undefined)
  const chat = by('aiSdk', 'direct') ?? compatible ?? by('llama', 'llama')
  const embeddings = by('aiSdkEmbeddings', 'direct') ?? by('llamaEmbeddings', 'llama') ?? compatible
  const hasFactory = provider[FACTORIES].size > 0

  const hasRemoteTools = [...provider[SETTINGS].values()].some(({ tool }) => tool)
  if (hasRemoteTools && overrides.has('aiSdk') && !overrides.has('defineRemoteTool')) {
    throw declarationError(
      `${id} has remote tools that it never defines`,
      'Override defineRemoteTool().',
    )
  }
  if (type.length === 0) {
    if (chat || embeddings || hasFactory) return { chat, embeddings }
    throw declarationError(`The provider ${id} has no way to a model`, FOR_CHAT)
  }
  const claimsChat = type.find((claim) => claim !== Capability.EMBEDDINGS)
  const claimsEmbeddings = type.includes(Capability.EMBEDDINGS)
  if (claimsChat && !chat && !hasFactory) throw unmet(id, claimsChat, FOR_CHAT)
  if (claimsEmbeddings && !embeddings) throw unmet(id, Capability.EMBEDDINGS, FOR_EMBEDDINGS)
  return { chat: claimsChat && chat, embeddings: claimsEmbeddings ? embeddings : undefined }
}

/** Refuses a name that `provider/model` could never reach. */
export function assertProviderName(name: string): void {
  if (typeof name !== 'string' || name.trim() === '') {
    throw declarationError('A provider has no name', 'Give it one, such as "acme".')
  }
  if (!name.includes('/')) return
  throw declarationError(
    `The provider's id "${name}" has a slash`,
    'Remove it: in provider/model, the first slash ends the id.',
  )
}

function unmet(id: string, claim: Capability, hint: string): Error {
  return declarationError(`The type of ${id} lists ${claim}, which it does not implement`, hint)
}
