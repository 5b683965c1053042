// The site: the README, the manual, the examples, and every export of the built declarations.
import { guides } from './scripts/site/guides.js'
import { documented, entries, moduleNames } from './scripts/site/reference.js'

export default {
  name: 'Addons',
  out: 'site',
  readme: 'README.md',
  projectDocuments: ['docs/*.md', 'examples/README.md', 'examples/*/README.md'],
  entryPoints: entries.map(({ types }) => types.replaceAll('\\', '/')),
  tsconfig: 'scripts/site/tsconfig.json',
  plugin: [moduleNames, documented, guides],
  // Building the declarations has checked them.
  skipErrorChecking: true,
  disableSources: true,
  excludeExternals: true,
  navigation: { includeCategories: true },
  headings: { readme: false, document: false },
  searchInDocuments: true,
  highlightLanguages: [
    'typescript',
    'javascript',
    'shellscript',
    'json',
    'ini',
    'python',
    'css',
    'yaml',
  ],
  treatWarningsAsErrors: true,
}
