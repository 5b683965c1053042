import type { Definitions } from './definition.js'

const TRUST = 'Run an add-on that declares permissions without a sandbox'

/** Every command. Import nothing else here: this file is read at each start. */
export const DEFINITIONS: Definitions = {
  'Write an add-on:': [
    {
      usage: 'create <dir>',
      summary: 'Make a working add-on, with a test',
      details: "Its id is the folder's name. The folder must be new or empty.",
      options: { '--type <type>': 'The type of add-on (default: plugin)' },
      examples: ['addons create weather'],
      load: () => import('./commands/create.js'),
    },
    {
      usage: 'test [dir]',
      summary: "Run an add-on's tests",
      details: 'Runs its *.test.ts and *.test.js files under node:test. It needs no node_modules.',
      examples: ['addons test', 'addons test weather'],
      load: () => import('./commands/test.js'),
    },
    {
      usage: 'hash <dir>',
      summary: "Print the digest of an add-on's files",
      options: {
        '--write': "Also save it as the manifest's sha256",
        '--all': 'Hash the whole tree, ignored files too, as PyGPT does',
      },
      examples: ['addons hash weather', 'addons hash . --write'],
      load: () => import('./commands/hash.js'),
    },
  ],

  'Manage add-ons:': [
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
      load: () => import('./commands/install.js'),
    },
    {
      usage: 'uninstall <id>',
      summary: 'Remove an add-on, and keep its settings',
      options: { '--purge': 'Delete its settings, secrets and data too' },
      examples: ['addons uninstall weather'],
      load: () => import('./commands/uninstall.js'),
    },
    {
      usage: 'enable <ids...>',
      summary: 'Let add-ons run',
      details: "An add-on runs with this program's rights, so you are asked first.",
      options: { '--trust': TRUST },
      examples: ['addons enable weather', 'addons enable weather notes --yes'],
      load: () => import('./commands/enable.js'),
    },
    {
      usage: 'disable <ids...>',
      summary: 'Stop add-ons from running',
      examples: ['addons disable weather'],
      load: () => import('./commands/disable.js'),
    },
    {
      usage: 'list',
      summary: 'List the installed add-ons',
      options: { '--all': 'List the built-in ones too' },
      examples: ['addons list', 'addons list --all --json'],
      load: () => import('./commands/list.js'),
    },
    {
      usage: 'config',
      summary: 'Read and change settings',
      details: 'The host\'s own settings, such as lang and model, have the id "app".',
      examples: ['addons config list', 'addons config set app model openai/gpt-4o-mini'],
      subcommands: [
        {
          usage: 'get <id> <option>',
          summary: 'Print a setting; a secret is masked',
          examples: ['addons config get app lang'],
          load: () => import('./commands/config-get.js'),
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
          load: () => import('./commands/config-set.js'),
        },
        {
          usage: 'unset <id> <option>',
          summary: 'Return a setting to its default',
          examples: ['addons config unset weather units'],
          load: () => import('./commands/config-unset.js'),
        },
        {
          usage: 'list [id]',
          summary: 'List the settings of one add-on, or of all',
          examples: ['addons config list weather'],
          load: () => import('./commands/config-list.js'),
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
          load: () => import('./commands/locale-show.js'),
        },
        {
          usage: 'check',
          summary: 'Find bad lines, missing keys and changed placeholders',
          options: { '--addon <id>': 'Check only this add-on' },
          examples: ['addons locale check'],
          load: () => import('./commands/locale-check.js'),
        },
      ],
    },
  ],

  'Use add-ons:': [
    {
      usage: 'commands',
      summary: 'List the commands of the enabled add-ons',
      examples: ['addons commands', 'addons commands --json'],
      load: () => import('./commands/commands.js'),
    },
    {
      usage: 'call <name> [args]',
      summary: 'Run one command, with no model',
      details:
        'The arguments are one JSON object, or "-" to read it from standard input. The name may be written <add-on>/<command>.',
      examples: [`addons call greet '{"name": "Ada"}'`, 'addons call greeter/greet - < args.json'],
      load: () => import('./commands/call.js'),
    },
    {
      usage: 'chat [message]',
      summary: 'Talk to a model that can use the commands',
      details:
        'With a message or piped input, it takes one turn; otherwise it holds a conversation. The provider openai reads OPENAI_BASE_URL and OPENAI_API_KEY.',
      options: {
        '-m, --model <provider/model>': 'The model (default: the setting app model)',
        '--system <prompt>': 'The system prompt, which add-ons may add to',
        '--no-tools': 'Turn the Tools switch off',
        '--conversation <id>': 'Continue the conversation stored under this id, or start it',
      },
      examples: [
        'addons chat --model openai/gpt-4o-mini',
        'addons chat "What is on my list?" --conversation today',
        'git diff | addons chat --system "Review this change."',
      ],
      load: () => import('./commands/chat.js'),
    },
  ],
}
