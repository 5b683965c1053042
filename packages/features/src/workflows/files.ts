import { existsSync, readdirSync, statSync } from 'node:fs'
import { sep } from 'node:path'

export const FOLDER = 'workflows'

/** The names of the workflow files of the add-on in `dir`. */
export function workflowFiles(dir: string, name = FOLDER): string[] {
  const folder = dir + sep + name
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return []
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^[^.].*\.ya?ml$/i.test(entry.name))
    .map((entry) => entry.name)
    .sort()
}
