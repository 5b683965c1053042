import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createHost } from '@addons/host'
import { onTestFinished } from 'vitest'
import { addonDir } from '../../../test/support/files.js'

/** A host that is closed when the running test ends, with what it logs in `logs`. */
export async function openHost(options = {}) {
  const logs = []
  const host = await createHost({ env: {}, log: (record) => logs.push(record), ...options })
  onTestFinished(() => host.close())
  return Object.assign(host, { logs })
}

/** The source of a plugin with `body` in its constructor, `members` in its class and `top` above it. */
export function pluginSource(body, { members = '', top = '' } = {}) {
  return `import { BasePlugin, Event } from '@addons/plugin'
${top}
export default class extends BasePlugin {
  constructor() {
    super()
    ${body}
  }
  ${members}
}
`
}

/** A plugin's folder. `fields` go into its manifest. */
export function pluginDir(fields, body, parts?) {
  return addonDir(fields, { 'index.ts': pluginSource(body, parts) })
}

/** Lines of code that leave a mark in a file, and a way to read the marks. */
export function marks(dir) {
  const file = join(dir, 'marks')
  return {
    leave: (word) =>
      `process.getBuiltinModule('node:fs').appendFileSync(${JSON.stringify(file)}, '${word}\\n');`,
    read: () => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []),
  }
}

/** The text of every file under a folder. */
export function allText(dir) {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n')
}

export const stateOf = (host, id) => host.list().find((addon) => addon.id === id)
export const namesIn = (host) => host.commands().map(({ name }) => name)
