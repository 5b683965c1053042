import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Entry points that are run as programs of their own, or only by tests. */
const NEVER_IMPORTED = /\/(bin|child|preload|runtime|testkit)$/

/** The source of an `import()` that gives add-ons the copy of our packages that the host runs. */
export function entriesModule(isOutside: (specifier: string) => boolean): string {
  const names = Object.keys(read('.').dependencies).filter((name) => name.startsWith('@addons/'))
  const rows = names
    .flatMap(specifiersOf)
    .filter((specifier) => !NEVER_IMPORTED.test(specifier) && !isOutside(specifier))
    .map((specifier) => `'${specifier}': () => import('${specifier}')`)
  return `const entries = { __proto__: null, ${rows.join(',\n')} }
    export const importAny = (owner, name) => entries[name]?.() ?? __chunks.importFrom(owner, name)`
}

function specifiersOf(name: string): string[] {
  const folder = join('node_modules', name)
  return Object.entries<Record<string, string>>(read(folder).exports).flatMap(([key, target]) => {
    const [parent, rest] = target['@addons/source']?.split('*') ?? []
    if (parent === undefined) return []
    const specifier = name + key.slice(1)
    if (rest === undefined) return [specifier]
    return readdirSync(join(folder, parent))
      .filter((child) => existsSync(join(folder, parent, child + rest)))
      .map((child) => specifier.replace('*', child))
  })
}

function read(folder: string) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}
