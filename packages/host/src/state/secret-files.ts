import { join } from 'node:path'
import { resolvePaths } from '../home.js'
import { entriesOf } from '../storage/files.js'
import { tenantsFolder } from '../storage/layout.js'

/** Where the operator and each tenant keep secrets, in every profile of a home. A file need not exist. */
export async function secretFiles(home: string): Promise<string[]> {
  const { profile } = await resolvePaths(home)
  return [...new Set([profile, home, ...foldersIn(join(home, 'profiles'))])]
    .flatMap((folder) => [folder, ...foldersIn(tenantsFolder(folder))])
    .map((folder) => join(folder, 'secrets.json'))
}

function foldersIn(parent: string): string[] {
  return entriesOf(parent)
    .filter((entry) => !entry.isFile())
    .map(({ name }) => join(parent, name))
}
