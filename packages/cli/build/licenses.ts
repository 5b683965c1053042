import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The licence of each installed package that one of the files belongs to. */
export function licensesOf(files: string[]): string {
  const folders = files.flatMap(
    (file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  )
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const license = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file))
    if (!license) throw new Error(`${name} has no licence file`)
    return `${name} ${version}\n\n${readFileSync(join(folder, license), 'utf8')}`
  })
  return notices.join('\n\n')
}
