import { type Definition, TRUST } from '../definition.js'

/** Commands that put add-ons in a home, and take them out. */
export const INSTALLING: Definition[] = [
  {
    usage: 'install <sources...>',
    summary: 'Install or update add-ons',
    details:
      'A source is a folder, a ZIP (file or URL), a git or GitHub URL, npm:<name>, a catalog id or a bundle. If an update fails, the version that was there stays.',
    options: {
      '--enable': 'Enable it too',
      '--link': 'Use the folder in place, so that edits take effect',
      '--force': 'Replace the same version, a newer one, or one from another source or signer',
      '--ref <ref>': 'The branch, tag or commit of a repository',
      '--path <folder>': "The add-on's folder within a repository or a ZIP",
      '--sha256 <digest>': 'Refuse it unless its files have this digest',
      '--catalog <catalog>': 'Look the id up in this catalog, a file or a URL',
      '--allow-scripts': 'Let npm packages run their install scripts',
      '--optional': 'Install its optional npm packages too',
      '--trust': TRUST,
    },
    examples: [
      'addons install ./weather --enable',
      'addons install https://github.com/acme/weather --ref v1.2.0',
      'addons install npm:@acme/weather@^1',
      'addons install . --link --enable --yes',
    ],
    load: () => import('../commands/install.js'),
  },
  {
    usage: 'rollback <id>',
    summary: 'Go back to the version that the last update replaced',
    details: 'It uses no network, and keeps settings and data. Run it again to go forward.',
    examples: ['addons rollback weather'],
    load: () => import('../commands/rollback.js'),
  },
  {
    usage: 'uninstall <id>',
    summary: 'Remove an add-on, and keep its settings',
    options: { '--purge': 'Delete its settings, secrets and data too' },
    examples: ['addons uninstall weather'],
    load: () => import('../commands/uninstall.js'),
  },
]
