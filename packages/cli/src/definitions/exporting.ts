import type { Definition } from '../definition.js'

/** Commands that turn an add-on into a package for other hosts. */
export const EXPORTING: Definition[] = [
  {
    usage: 'export <dir>',
    summary: 'Turn a plugin into an Agent Plugins package that needs only Node',
    details:
      'The plugin is loaded once, to check the bundle and to list its options, which become environment variables. Only an empty folder or an unchanged earlier export is replaced.',
    options: {
      '-o, --output <folder>': 'The folder to write (default: <name>-agent-plugin)',
      '--trust': 'Export a plugin that declares permissions, which the package does not enforce',
    },
    examples: ['addons export weather', 'addons export . -o ../weather-plugin'],
    load: () => import('../commands/export.js'),
  },
]
