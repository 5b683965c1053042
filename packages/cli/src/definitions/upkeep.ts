import type { Definition } from '../definition.js'

const SCRIPTS = { '--allow-scripts': 'Let npm packages run their install scripts' }

/** Commands that keep installed add-ons current and whole. */
export const UPKEEP: Definition[] = [
  {
    usage: 'update [id]',
    summary: 'Update one add-on, or all, from where each came',
    details: 'Settings and data are kept. If an update fails, the version that was there stays.',
    options: {
      '--check': 'Only say what there is, and change nothing',
      '--force': "Take the named add-on's new version from another signer or source",
      ...SCRIPTS,
    },
    examples: ['addons update --check', 'addons update weather'],
    load: () => import('../commands/update.js'),
  },
  {
    usage: 'sync',
    summary: 'Install exactly what addons.lock lists',
    details: 'It repairs changed files and packages. It enables nothing, and removes nothing.',
    options: { '--force': 'Follow the lock to another signer', ...SCRIPTS },
    examples: ['addons sync --home ./deploy --yes'],
    load: () => import('../commands/sync.js'),
  },
  {
    usage: 'deps',
    summary: 'List and install the npm packages that add-ons need',
    subcommands: [
      {
        usage: 'list [id]',
        summary: 'Show the packages that one add-on, or each, needs and has',
        examples: ['addons deps list'],
        load: () => import('../commands/deps-list.js'),
      },
      {
        usage: 'install [id]',
        summary: 'Install the packages that one add-on, or each, lacks',
        details: "Run it after a change of Node's major version, too.",
        options: { '--optional': 'Install the optional ones too', ...SCRIPTS },
        examples: ['addons deps install', 'addons deps install weather --optional'],
        load: () => import('../commands/deps-install.js'),
      },
    ],
  },
]
