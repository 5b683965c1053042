import type { Builtin } from '@addons/core/internal'
import localDeclaration from '../addons/local-store/declaration.json' with { type: 'json' }
import local from '../addons/local-store/manifest.json' with { type: 'json' }
import { builtin } from '../builtin.js'

/** Vector stores. */
export const stores: Builtin[] = [
  builtin(
    local,
    localDeclaration,
    async () => (await import('../addons/local-store/index.js')).LocalStore,
  ),
]
