import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const CONDITIONS = new Set(['node', 'node-addons', 'import', 'module-sync'])

/** `import()` as a file in `folder` would have it. Node's own resolver needs a flag for that. */
export async function importFrom(
  folder: string,
  specifier: string,
  options?: ImportCallOptions,
): Promise<object> {
  const { moduleResolve } = await import('import-meta-resolve')
  // Unlike Node, the library refuses a package.json that begins with a byte order mark. From inside
  // node_modules it does not read the folder's own, and `require` can stand in for the other cases.
  const parent = join(folder, specifier.startsWith('#') ? '' : 'node_modules', 'index.js')
  let url: URL
  try {
    url = moduleResolve(specifier, pathToFileURL(parent), CONDITIONS)
  } catch (error) {
    if (Object(error).code !== 'ERR_INVALID_PACKAGE_CONFIG') throw error
    url = pathToFileURL(createRequire(parent).resolve(specifier))
  }
  // JSON is the one type that Node knows. An app's bundler warns of options that are not literal.
  return options?.with?.type === 'json'
    ? import(/* @vite-ignore */ /* webpackIgnore: true */ url.href, { with: { type: 'json' } })
    : import(/* @vite-ignore */ /* webpackIgnore: true */ url.href)
}
