import type { Builtin } from '@addons/core/internal'
import { agents } from './lists/agents.js'
import { audio } from './lists/audio.js'
import { channels } from './lists/channels.js'
import { loaders } from './lists/loaders.js'
import { models } from './lists/models.js'
import { previews } from './lists/previews.js'
import { search } from './lists/search.js'
import { stores } from './lists/stores.js'
import { tools } from './lists/tools.js'

/** The first-party add-ons, for `createHost({ builtins })`. Each is imported at its first use. */
export const standard: Builtin[] = [
  ...models,
  ...stores,
  ...loaders,
  ...audio,
  ...search,
  ...agents,
  ...channels,
  ...tools,
  ...previews,
]
