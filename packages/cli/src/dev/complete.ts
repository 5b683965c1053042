import type { CompleterResult } from 'node:readline'
import { APP } from '@addons/core/internal'
import type { Host } from '@addons/host'
import { WORDS } from './actions.js'
import { parametersOf } from './arguments.js'

/** What Tab offers for the last word of a line, from the add-on as it is now. */
export async function complete(
  line: string,
  host: Host,
  id: string | undefined,
): Promise<CompleterResult> {
  const words = line.trimStart().split(/\s+/)
  const last = words.pop() ?? ''
  const offered = await choices(words, host, id)
  const fitting = [...new Set(offered)].filter((choice) => choice.startsWith(last))
  return [fitting.map((choice) => (choice.endsWith('=') ? choice : `${choice} `)), last]
}

async function choices(words: string[], host: Host, id: string | undefined): Promise<string[]> {
  const [first, second] = words
  const commands = host.commands()
  const names = commands.map(({ name }) => name)
  if (first === undefined) return [...names, ...WORDS.map(([word]) => word)]
  if (second === undefined) {
    if (first === 'call') return names
    if (first === 'trace') return ['on', 'off']
    if (first === 'settings') return id ? [id, APP] : [APP]
    if (first === 'set' || first === 'unset') {
      const own = id ? await host.settings.list(id) : []
      const app = await host.settings.list(APP)
      return [...own.map(({ name }) => name), ...app.map(({ name }) => `${APP}/${name}`)]
    }
  }
  const command = commands.find(({ name }) => name === (first === 'call' ? second : first))
  return Object.keys(parametersOf(command))
    .map((name) => `${name}=`)
    .filter((name) => !words.some((word) => word.startsWith(name)))
}
