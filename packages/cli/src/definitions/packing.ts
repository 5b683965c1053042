import type { Definition } from '../definition.js'

/** Commands that make an add-on ready to publish. */
export const PACKING: Definition[] = [
  {
    usage: 'pack <dir>',
    summary: 'Make a reproducible ZIP of an add-on',
    details:
      'It holds exactly the files that "addons hash" counts. Without -o it goes in the current folder, or beside the add-on\'s when you are within that.',
    options: {
      '-o, --output <file>': 'The ZIP to write (default: <id>-<version>.zip)',
      '--check': "Write nothing: only check the versions, the pin, the entrypoint and npm's files",
      '--type <type>': "The add-on's type, if it is one that an app defines",
    },
    examples: ['addons pack weather', 'addons pack . -o ../weather.zip'],
    load: () => import('../commands/pack.js'),
  },
]
