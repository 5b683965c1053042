import type { Builtin } from '@addons/core/internal'
import anthropicDeclaration from '../addons/anthropic/declaration.json' with { type: 'json' }
import anthropic from '../addons/anthropic/manifest.json' with { type: 'json' }
import openaiDeclaration from '../addons/openai/declaration.json' with { type: 'json' }
import openai from '../addons/openai/manifest.json' with { type: 'json' }
import { builtin } from '../builtin.js'

/** Model providers. */
export const models: Builtin[] = [
  builtin(
    openai,
    openaiDeclaration,
    async () => (await import('../addons/openai/index.js')).OpenAIProvider,
  ),
  builtin(
    anthropic,
    anthropicDeclaration,
    async () => (await import('../addons/anthropic/index.js')).AnthropicProvider,
  ),
]
