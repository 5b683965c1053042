import { DEFAULT_PORT } from '../default-port.js'
import type { Definition } from '../definition.js'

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
