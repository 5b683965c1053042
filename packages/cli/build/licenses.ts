import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The comment with which the MCP SDK's build marks a package that it has inlined, such as Ajv. */
const INLINED =
  /^\/\/#region .*\.pnpm\/@?[^@/]+@([\d.]+)[^/]*\/node_modules\/((?:@[^/]+\/)?[^/]+)/gm
/** Where pnpm links every package that anything here depends on. */
const HOISTED = '../../node_modules/.pnpm/node_modules'

/** The licence of each installed package that one of the files belongs to, or has inlined. */
export function licensesOf(files: string[]): string {
  const folders = new Map<string, string>()
  for (const file of files) {
    const folder = file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]
    if (!folder) continue
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    folders.set(`${name} ${version}`, folder)
    for (const [, version, name] of readFileSync(file, 'utf8').matchAll(INLINED))
      folders.set(`${name} ${version}`, join(HOISTED, name))
  }
  const notices = [...folders].map(([title, folder]) => {
    const license = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file))
    if (!license) throw new Error(`${title} has no licence file`)
    return `${title}\n\n${readFileSync(join(folder, license), 'utf8')}`
  })
  return notices.join('\n\n')
}
