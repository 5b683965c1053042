// The published packages and their entry points, as their `exports` give them.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readJson, root } from './shell.js'

/** Each has its `folder` under packages/, its `dir`, and its package.json as `fields`. */
export const packages = readdirSync(join(root, 'packages'))
  .map((folder) => ({ folder, dir: join(root, 'packages', folder) }))
  .filter(({ dir }) => existsSync(join(dir, 'package.json')))
  .map((place) => ({ ...place, fields: readJson(place.dir, 'package.json') }))

/** The code that a package exports. In a pattern, `*` stands for a folder. */
export function entriesOf({ dir, fields }) {
  return Object.entries(fields.exports).flatMap(([key, { types, '@addons/source': source }]) => {
    if (!source) return []
    const [before, after] = source.split('*')
    return (after === undefined ? [''] : readdirSync(join(dir, before)))
      .filter((child) => existsSync(join(dir, source.replace('*', child))))
      .map((child) => ({
        subpath: key.replace('*', child),
        specifier: fields.name + key.slice(1).replace('*', child),
        types: join(dir, types.replace('*', child)),
      }))
  })
}
