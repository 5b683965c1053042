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
  {
    usage: 'sign <dir>',
    summary: 'Pin an add-on, and sign its digest with an SSH key',
    details: 'The signature goes in the manifest. Sign last, and again after each change.',
    options: {
      '--key <file>': 'An SSH private key, or the public key of one that ssh-agent holds',
      '--type <type>': "The add-on's type, if it is one that an app defines",
    },
    examples: ['addons sign weather --key ~/.ssh/id_ed25519'],
    load: () => import('../commands/sign.js'),
  },
]
