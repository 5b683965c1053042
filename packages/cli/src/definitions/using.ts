import type { Definition } from '../definition.js'

/** Commands that use the enabled add-ons. */
export const USING: Definition[] = [
  {
    usage: 'commands',
    summary: 'List the commands of the enabled add-ons',
    options: { '--search <text>': 'List only the ten that match best, as a model would find them' },
    examples: [
      'addons commands',
      'addons commands --json',
      'addons commands --search "save a note"',
    ],
    load: () => import('../commands/commands.js'),
  },
  {
    usage: 'call <name> [args]',
    summary: 'Run one command, with no model',
    details:
      'The arguments are one JSON object, or "-" to read it from standard input. The name may be written <add-on>/<command>.',
    examples: [`addons call greet '{"name": "Ada"}'`, 'addons call greeter/greet - < args.json'],
    load: () => import('../commands/call.js'),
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
      '--index <name>': 'Answer from this index, and name the sources',
      '--attach <file>...': 'Give the model a picture, a document or a URL; may be repeated',
      '--agent <id>': 'Have this agent answer',
    },
    examples: [
      'addons chat --model <provider>/<model>',
      'addons chat "What is on my list?" --conversation today',
      'addons chat "Where may I park?" --index notes',
      'addons chat "What changed?" --attach old.pdf --attach new.pdf',
      'git diff | addons chat --system "Review this change."',
    ],
    load: () => import('../commands/chat.js'),
  },
  {
    usage: 'approvals',
    summary: 'Choose the destructive commands that a model may always run',
    examples: ['addons approvals list', 'addons approvals remove delete_note'],
    subcommands: [
      {
        usage: 'list',
        summary: 'List the commands that are always approved',
        examples: ['addons approvals list'],
        load: () => import('../commands/approvals-list.js'),
      },
      {
        usage: 'add <command>',
        summary: 'Approve every call of a command',
        examples: ['addons approvals add delete_note'],
        load: () => import('../commands/approvals-add.js'),
      },
      {
        usage: 'remove <command>',
        summary: 'Be asked about a command again',
        examples: ['addons approvals remove delete_note'],
        load: () => import('../commands/approvals-remove.js'),
      },
    ],
  },
  {
    usage: 'conversations',
    summary: 'List, show and delete stored conversations',
    examples: ['addons conversations list', 'addons conversations show today'],
    subcommands: [
      {
        usage: 'list',
        summary: 'List the stored conversations, newest first',
        examples: ['addons conversations list'],
        load: () => import('../commands/conversations-list.js'),
      },
      {
        usage: 'show <id>',
        summary: "Print a conversation's messages",
        examples: ['addons conversations show today'],
        load: () => import('../commands/conversations-show.js'),
      },
      {
        usage: 'delete <ids...>',
        summary: 'Delete conversations for good, with their pictures',
        examples: ['addons conversations delete today'],
        load: () => import('../commands/conversations-delete.js'),
      },
    ],
  },
]
