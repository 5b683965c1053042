import { Module } from 'node:module'
import { join } from 'node:path'

type Importer = (specifier: string, options?: ImportCallOptions) => Promise<object>
const importers = new Map<string, Importer>()

/** `import()` as a file in `folder` would have it. Node 20 offers no other way without a flag. */
export function importer(folder: string): Importer {
  let found = importers.get(folder)
  if (!found) {
    const file = join(folder, 'package.json')
    const module = new Module(file) as Module & { _compile(code: string, file: string): void }
    module._compile('module.exports = (specifier, options) => import(specifier, options)', file)
    found = module.exports as Importer
    importers.set(folder, found)
  }
  return found
}
