import type { Definition } from '../definition.js'

/** Commands that list models. */
export const MODELS: Definition[] = [
  {
    usage: 'models [provider]',
    summary: 'List the models of each provider',
    details: 'A provider that lacks its key is not asked. One that fails does not hide the others.',
    examples: ['addons models', 'addons models openai --json'],
    load: () => import('../commands/models.js'),
  },
]
