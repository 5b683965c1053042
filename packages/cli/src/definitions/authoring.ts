import type { Definition } from '../definition.js'

/** Commands that make and check an add-on. */
export const AUTHORING: Definition[] = [
  {
    usage: 'create <dir>',
    summary: 'Make a working add-on, with a test',
    details: "Its id is the folder's name. The folder must be new or empty.",
    options: {
      '--type <type>': 'A type of add-on, or view, skill, channel or bundle (default: plugin)',
      '--git': 'Make it a git repository',
    },
    examples: ['addons create weather', 'addons create subtitles --type loader --git'],
    load: () => import('../commands/create.js'),
  },
  {
    usage: 'test [dir]',
    summary: "Run an add-on's tests",
    details: 'Runs its *.test.ts and *.test.js files under node:test. It needs no node_modules.',
    examples: ['addons test', 'addons test weather'],
    load: () => import('../commands/test.js'),
  },
  {
    usage: 'hash <dir>',
    summary: "Print the digest of an add-on's files",
    options: {
      '--write': "Also save it as the manifest's sha256",
      '--all': 'Hash the whole tree, ignored files too, as PyGPT does',
    },
    examples: ['addons hash weather', 'addons hash . --write'],
    load: () => import('../commands/hash.js'),
  },
]
