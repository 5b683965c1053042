import type { Definition } from '../definition.js'

/** The port that the console takes if none is given, and it is free. */
export const DEFAULT_PORT = 4810

/** The command that serves the console. */
export const SERVING: Definition[] = [
  {
    usage: 'serve',
    summary: 'Serve the web console',
    details:
      'It listens on loopback, and prints its address with a new token, which ADDONS_TOKEN can fix. Linked add-ons are reloaded on save.',
    options: {
      '--port <port>': `By default ${DEFAULT_PORT}, or a free one if that is busy; 0 picks a free one`,
    },
    examples: ['addons serve', 'addons serve --port 0 --json'],
    load: () => import('../commands/serve.js'),
  },
]
