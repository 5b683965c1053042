import type { Builtin } from '@addons/core/internal'
import searxngDeclaration from '../addons/searxng/declaration.json' with { type: 'json' }
import searxng from '../addons/searxng/manifest.json' with { type: 'json' }
import webSearchDeclaration from '../addons/web-search/declaration.json' with { type: 'json' }
import webSearch from '../addons/web-search/manifest.json' with { type: 'json' }
import wikipediaDeclaration from '../addons/wikipedia/declaration.json' with { type: 'json' }
import wikipedia from '../addons/wikipedia/manifest.json' with { type: 'json' }
import { builtin } from '../builtin.js'

/** Web search. */
export const search: Builtin[] = [
  builtin(
    webSearch,
    webSearchDeclaration,
    async () => (await import('../addons/web-search/index.js')).WebSearch,
    { enabled: false },
  ),
  builtin(
    searxng,
    searxngDeclaration,
    async () => (await import('../addons/searxng/index.js')).Searxng,
  ),
  builtin(
    wikipedia,
    wikipediaDeclaration,
    async () => (await import('../addons/wikipedia/index.js')).Wikipedia,
  ),
]
