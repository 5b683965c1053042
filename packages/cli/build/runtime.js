// Part of the bundle: how its modules reach what stayed outside. `owner` is the package that a
// module came from, since a strict installation lets only that package find its dependencies.

import entries from 'bundle:entries'
import { isBuiltin } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { importer } from '../../host/src/loading/importer.ts'

const folderOf = (owner) => dirname(require.resolve(`${owner}/package.json`))

/** What `import.meta.url` would be in that file of the installed package. */
export function urlOf(owner, file) {
  return pathToFileURL(join(folderOf(owner), file)).href
}

/** `import()`. Add-ons get our packages through it, and so share the copy that the host runs. */
export async function importFrom(owner, specifier) {
  if (Object.hasOwn(entries, specifier)) return entries[specifier]()
  return importer(isBuiltin(specifier) ? dirname(__filename) : folderOf(owner))(specifier)
}

/** The packages that static imports name, by owner and specifier. */
export const fetched = {}

/** Imports packages ahead of the modules that need them, which are run synchronously. */
export function fetchAll(keys) {
  return Promise.all(
    keys.map(async (key) => {
      fetched[key] ??= await importFrom(...key.split(' '))
    }),
  )
}
