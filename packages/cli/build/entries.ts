import { entriesOf, packages } from '../../../scripts/packages.js'
import { readJson } from '../../../scripts/shell.js'

/** Entry points that are run as programs of their own, or only by tests. */
const NEVER_IMPORTED = /\/(bin|child|preload|runtime|testkit)$/

/** The source of an `import()` that gives add-ons the copy of our packages that the host runs. */
export function entriesModule(isOutside: (specifier: string) => boolean): string {
  const rows = Object.keys(readJson('package.json').dependencies)
    .flatMap((name) => packages.filter(({ fields }) => fields.name === name))
    .flatMap(entriesOf)
    .map(({ specifier }) => specifier)
    .filter((specifier) => !NEVER_IMPORTED.test(specifier) && !isOutside(specifier))
    .map((specifier) => `'${specifier}': () => import('${specifier}')`)
  return `const entries = { __proto__: null, ${rows.join(',\n')} }
    export const importAny = (owner, name, options) =>
      entries[name]?.() ?? __chunks.importFrom(owner, name, options)`
}
