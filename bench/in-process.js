// What the cases that run in this process share.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const range = (count) => Array.from({ length: count }, (_, index) => index)

/** A contender that gives the mean processor time of `work`, in microseconds, over `times` awaited runs. */
export const microseconds = (times, work) => async () => {
  const start = process.cpuUsage()
  for (let run = 0; run < times; run++) await work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / times
}

/** Writes a plugin with `body` in its constructor, and gives its folder. */
export function writePlugin(parent, id, body) {
  const dir = join(parent, id)
  const manifest = {
    manifest_version: 1,
    id,
    name: id,
    description: 'A generated add-on.',
    author: 'Addons',
    contact: 'bench@example.com',
    version: '1.0.0',
    min_app_version: '3.0.0',
    type: 'plugin',
    entrypoint: 'index.ts:default',
  }
  mkdirSync(dir, { recursive: true })
  writeFileSync(join(dir, 'manifest.json'), JSON.stringify(manifest))
  writeSource(dir, body)
  return dir
}

export function writeSource(dir, body) {
  const source = `import { BasePlugin } from '@addons/plugin'
export default class extends BasePlugin {
  constructor() {
    super()
    ${body}
  }
}`
  writeFileSync(join(dir, 'index.ts'), source)
}
