import { type Definition, TRUST } from '../definition.js'

/** Commands that switch and configure add-ons. */
export const MANAGING: Definition[] = [
  {
    usage: 'enable <ids...>',
    summary: 'Let add-ons run',
    details:
      'You are asked first. An add-on runs in a sandbox, unless it declares no permissions and is either a local folder or trusted.',
    options: {
      '--trust': TRUST,
      '--isolate': 'Sandbox it with no permissions, whatever it declares',
      '--no-isolate': 'Undo an earlier --isolate',
    },
    examples: ['addons enable weather', 'addons enable weather notes --yes'],
    load: () => import('../commands/enable.js'),
  },
  {
    usage: 'disable <ids...>',
    summary: 'Stop add-ons from running',
    examples: ['addons disable weather'],
    load: () => import('../commands/disable.js'),
  },
  {
    usage: 'grant <id> <permission> <value>',
    summary: 'Let a sandboxed add-on use a path, host, variable or program',
    details: 'The permission is read, write, net, env or run. It lasts through updates.',
    examples: ['addons grant weather net api.example.com', 'addons grant notes read ~/Documents'],
    load: async () => ({ run: (await import('../commands/grant.js')).grant }),
  },
  {
    usage: 'revoke <id> <permission> <value>',
    summary: 'Take a permission away from a sandboxed add-on',
    examples: ['addons revoke weather net api.example.com'],
    load: async () => ({ run: (await import('../commands/grant.js')).revoke }),
  },
  {
    usage: 'list',
    summary: 'List the installed add-ons',
    options: { '--all': 'List the built-in ones too' },
    examples: ['addons list', 'addons list --all --json'],
    load: () => import('../commands/list.js'),
  },
  {
    usage: 'config',
    summary: 'Read and change settings',
    details: 'The host\'s own settings, such as lang and model, have the id "app".',
    examples: ['addons config list', 'addons config set app model <provider>/<model>'],
    subcommands: [
      {
        usage: 'get <id> <option>',
        summary: 'Print a setting; a secret is masked',
        examples: ['addons config get app lang'],
        load: () => import('../commands/config-get.js'),
      },
      {
        usage: 'set <id> <option> <value>',
        summary: 'Change a setting',
        details:
          'A value of "-" is read from standard input, or typed unseen on a terminal. Give secrets that way, to keep them out of your shell\'s history.',
        examples: [
          'addons config set weather units metric',
          'addons config set weather api_key -',
          'addons config set weather flags -- --verbose',
        ],
        load: () => import('../commands/config-set.js'),
      },
      {
        usage: 'unset <id> <option>',
        summary: 'Return a setting to its default',
        examples: ['addons config unset weather units'],
        load: () => import('../commands/config-unset.js'),
      },
      {
        usage: 'list [id]',
        summary: 'List the settings of one add-on, or of all',
        examples: ['addons config list weather'],
        load: () => import('../commands/config-list.js'),
      },
    ],
  },
  {
    usage: 'locale',
    summary: 'Show and check translations',
    subcommands: [
      {
        usage: 'show',
        summary: 'Print each text as a user gets it',
        options: {
          '--addon <id>': "An add-on's texts, in place of the app's",
          '--lang <lang>': 'The language (default: the setting app lang)',
        },
        examples: ['addons locale show --addon weather --lang pl'],
        load: () => import('../commands/locale-show.js'),
      },
      {
        usage: 'check',
        summary: 'Find bad lines, missing keys and changed placeholders',
        options: { '--addon <id>': 'Check only this add-on' },
        examples: ['addons locale check'],
        load: () => import('../commands/locale-check.js'),
      },
    ],
  },
]
