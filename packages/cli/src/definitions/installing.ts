import { type Definition, TRUST } from '../definition.js'

/** Commands that put add-ons in a home, and take them out. */
export const INSTALLING: Definition[] = [
  {
    usage: 'install <sources...>',
    summary: 'Install or update add-ons',
    details: 'A source is a folder. If an update fails, the version that was there stays.',
    options: {
      '--enable': 'Enable it too',
      '--link': 'Use the folder in place, so that edits take effect',
      '--force': 'Replace the same version, or a newer one',
      '--sha256 <digest>': 'Refuse it unless its files have this digest',
      '--trust': TRUST,
    },
    examples: ['addons install ./weather --enable', 'addons install . --link --enable --yes'],
    load: () => import('../commands/install.js'),
  },
  {
    usage: 'uninstall <id>',
    summary: 'Remove an add-on, and keep its settings',
    options: { '--purge': 'Delete its settings, secrets and data too' },
    examples: ['addons uninstall weather'],
    load: () => import('../commands/uninstall.js'),
  },
]
