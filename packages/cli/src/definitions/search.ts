import type { Definition } from '../definition.js'

/** Commands that search the web. */
export const SEARCH: Definition[] = [
  {
    usage: 'search <query>',
    summary: 'Search the web, and print the addresses found',
    details: 'It needs no model, and the plugin web-search need not be enabled.',
    options: {
      '--provider <id>': 'The search engine (default: the setting web-search provider)',
      '--limit <n>': 'How many results, up to 100 (default: 10)',
      '--offset <n>': 'How many results to skip',
    },
    examples: ['addons search "tidal power"', 'addons search "tidal power" --provider searxng'],
    load: () => import('../commands/search.js'),
  },
]
