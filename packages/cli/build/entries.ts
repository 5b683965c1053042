import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Entry points that are run as programs of their own, or only by tests. */
const NEVER_IMPORTED = /\/(bin|child|preload|runtime|testkit)$/

/** The source of a table of our packages' entry points, each imported when it is called. */
export function entriesModule(): string {
  const names = Object.keys(read('.').dependencies).filter((name) => name.startsWith('@addons/'))
  const rows = names
    .flatMap(specifiersOf)
    .filter((specifier) => !NEVER_IMPORTED.test(specifier))
    .map((specifier) => `'${specifier}': () => import('${specifier}')`)
  return `export default { ${rows.join(',\n')} }`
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
