import type { Builtin, Declaration } from '@addons/core'
import openaiDeclaration from './openai/declaration.json' with { type: 'json' }
import openaiManifest from './openai/manifest.json' with { type: 'json' }

/** The first-party add-ons, for `createHost({ builtins })`. Each is imported at its first use. */
export const standard: Builtin[] = [
  {
    manifest: openaiManifest as Builtin['manifest'],
    declaration: openaiDeclaration as Declaration,
    enabled: true,
    load: async () => (await import('./openai/index.js')).OpenAIProvider,
  },
]
