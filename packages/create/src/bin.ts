import { createInterface } from 'node:readline/promises'
import { parseArgs } from 'node:util'
import { isAddonError, messageOf } from '@addons/core/internal'
import { scaffold, shellWord } from './scaffold.js'

const USAGE = 'Usage: npm create @addons <dir> -- [--type <type>] [--git]'

try {
  await main()
} catch (error) {
  const known = isAddonError(error) ? error : undefined
  console.error(`error ${known?.code ?? 'E_USAGE'}: ${messageOf(error)}\n  ${known?.hint ?? USAGE}`)
  process.exitCode = known ? 1 : 2
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      type: { type: 'string' },
      git: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  if (values.help) return console.log(USAGE)
  const dir = positionals[0] ?? (await askForFolder())
  // Without the "--", npm keeps "--type" for itself and passes on only its value.
  if (!dir || positionals.length > 1)
    throw new Error('Name one folder, and put "--" before options')
  const { type, id, dir: made } = await scaffold(dir, values)
  const steps = [`cd ${shellWord(dir)}`, 'npm install', 'npm run dev']
  console.log(`Created the ${type} ${id} in ${made}\n\nNext:\n  ${steps.join('\n  ')}`)
}

async function askForFolder(): Promise<string | undefined> {
  if (!process.stdin.isTTY) return undefined
  const reader = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await reader.question('Folder of the new add-on: ').finally(() => reader.close())
  return answer.trim()
}
