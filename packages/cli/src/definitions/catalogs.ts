import type { Definition } from '../definition.js'

/** Commands that find add-ons in catalogs. */
export const CATALOGS: Definition[] = [
  {
    usage: 'catalog',
    summary: 'Find add-ons in catalogs, and publish to one',
    details: 'A catalog is a JSON file that lists add-ons. There is none until you add one.',
    examples: [
      'addons catalog add https://example.com/addons.json',
      'addons catalog search weather',
    ],
    subcommands: [
      {
        usage: 'add <location>',
        summary: 'Add a catalog, by its file or URL',
        details:
          'It is read first, and not added if that fails. A password or token in the URL is kept encrypted.',
        options: {
          '--trusted': 'Believe its "trusted" and "official" marks, and prefer it to others',
        },
        examples: ['addons catalog add ./addons.json --trusted'],
        load: () => import('../commands/catalog-add.js'),
      },
      {
        usage: 'remove <location>',
        summary: 'Forget a catalog; what came from it stays',
        examples: ['addons catalog remove ./addons.json'],
        load: () => import('../commands/catalog-remove.js'),
      },
      {
        usage: 'list',
        summary: 'List the catalogs',
        examples: ['addons catalog list'],
        load: () => import('../commands/catalog-list.js'),
      },
      {
        usage: 'search [words...]',
        summary: 'List the add-ons that match every word',
        options: { '--catalog <location>': 'Search only this catalog, which need not be added' },
        examples: [
          'addons catalog search dark theme',
          'addons catalog search --catalog ./addons.json',
        ],
        load: () => import('../commands/catalog-search.js'),
      },
      {
        usage: 'entry <dir>',
        summary: 'Print the entry that publishes an add-on',
        details:
          'The add-on must be pinned. For a repository, it must be committed exactly as it is in the folder.',
        options: {
          '--ref <ref>': "A tag or commit (default: the version's tag, else the present commit)",
          '--url <url>': 'Its repository, its ZIP on the web or npm:<name> (default: origin)',
          '--type <type>': "The add-on's type, if it is one that an app defines",
        },
        examples: [
          'addons catalog entry weather --ref v1.0.0',
          'addons catalog entry weather --url npm:weather',
        ],
        load: () => import('../commands/catalog-entry.js'),
      },
    ],
  },
]
