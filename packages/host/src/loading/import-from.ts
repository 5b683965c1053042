import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { lazy } from '../lazy.js'

const CONDITIONS = new Set(['node', 'node-addons', 'import', 'module-sync'])
const importResolver = lazy(() => import('import-meta-resolve'))

/** `import()` as a file in `folder` would have it. Node's own resolver needs a flag for that. */
export async function importFrom(
  folder: string,
  specifier: string,
  options?: ImportCallOptions,
): Promise<object> {
  const { moduleResolve } = await importResolver()
  const url = moduleResolve(specifier, pathToFileURL(join(folder, 'package.json')), CONDITIONS)
  // JSON is the one type that Node knows. An app's bundler warns of options that are not literal.
  return options?.with?.type === 'json'
    ? import(/* @vite-ignore */ /* webpackIgnore: true */ url.href, { with: { type: 'json' } })
    : import(/* @vite-ignore */ /* webpackIgnore: true */ url.href)
}
