import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DEFINITIONS } from '../../packages/cli/src/definitions.js'
import { parse } from '../../packages/cli/src/parse.js'
import { root } from '../support/files.js'

const manual = readFileSync(join(root, 'docs/cli.md'), 'utf8')

/** The first cell of each row under a heading. */
function rowsUnder(heading) {
  const section = manual.split(/^## /m).find((text) => text.startsWith(`${heading}\n`))
  return [...section.matchAll(/^\| (`.*?`) \|/gm)].map(([, cell]) => cell.replaceAll('`', ''))
}

/** An option as both write it: its flags, and whether it takes a value. */
const shape = (option) => option.replace(/ (?!-).*/, ' <value>')

/** What `--help` prints for a command: its arguments, its options and its subcommands. */
function helpOf(words) {
  const { text } = parse(DEFINITIONS, [...words, '--help'])
  const terms = (block) => [...block.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(([, term]) => term)
  const blocks = text.split('\n\n')
  const under = (heading) => blocks.filter((block) => heading.test(block)).flatMap(terms)
  return {
    usage: /^Usage: addons (.*)/.exec(text)[1].replace(' [options]', ''),
    options: under(/^Options:/).map(shape),
    commands: under(/^(?!Options|Global|Examples).*:\n/).map((term) => term.split(' ')[0]),
  }
}

/** Each command that the help leads to, with its options. */
function commandsUnder(words) {
  const { usage, options, commands } = helpOf(words)
  const own = options.filter((option) => option !== '-h, --help')
  const below = commands
    .filter((name) => name !== 'help')
    .flatMap((name) => commandsUnder([...words, name]))
  if (commands.length === 0) return [[usage, own.sort()]]
  return words.length > 0 && own.length > 0 ? [[words.join(' '), own.sort()], ...below] : below
}

test('the manual has the commands, arguments and options of the help, and no others', () => {
  const documented = rowsUnder('Commands').map((row) => {
    const [usage, ...options] = row.split(/(?<!,) \[?(?=-)/)
    return [usage, options.map((option) => shape(option.replace(/\]…?$/, ''))).sort()]
  })
  expect(documented.sort()).toEqual(commandsUnder([]).sort())
})

test('the manual has the options that every command takes, and no others', () => {
  expect(rowsUnder('Options for every command').map(shape).sort()).toEqual(
    helpOf([]).options.sort(),
  )
})
