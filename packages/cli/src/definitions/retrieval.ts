import type { Definition } from '../definition.js'

/** Commands that fill and query indexes. */
export const RETRIEVAL: Definition[] = [
  {
    usage: 'index',
    summary: 'Keep documents in indexes, and search them',
    details:
      'An index is searched by vectors once the setting app embedding_model is set, and otherwise by keywords.',
    examples: ['addons index add notes ./notes', 'addons index query notes "parking permit"'],
    subcommands: [
      {
        usage: 'add <index> <sources...>',
        summary: 'Add files, folders and URLs, or bring them up to date',
        details:
          'In a folder it leaves out hidden and git-ignored files, node_modules, key files and links. Files that have gone from the folder are dropped.',
        options: { '--store <id>': 'The vector store of a new index (default: local-store)' },
        examples: ['addons index add notes ./notes report.pdf https://example.com/faq'],
        load: () => import('../commands/index-add.js'),
      },
      {
        usage: 'query <index> <text>',
        summary: 'Show the passages that best match a text',
        options: { '-k <number>': 'The most passages to show (default: 5)' },
        examples: ['addons index query notes "parking permit" -k 3'],
        load: () => import('../commands/index-query.js'),
      },
      {
        usage: 'remove <index> [source]',
        summary: 'Delete a file, folder or URL from an index, or the whole index',
        examples: ['addons index remove notes ./notes/old', 'addons index remove notes'],
        load: () => import('../commands/index-remove.js'),
      },
      {
        usage: 'list [index]',
        summary: 'List the indexes, or the sources of one',
        examples: ['addons index list', 'addons index list notes'],
        load: () => import('../commands/index-list.js'),
      },
      {
        usage: 'rebuild <index>',
        summary: 'Embed the stored text again, with the present model',
        options: { '--store <id>': 'Move its vectors to this store' },
        examples: ['addons index rebuild notes'],
        load: () => import('../commands/index-rebuild.js'),
      },
    ],
  },
]
