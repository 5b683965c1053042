import { type AddonError, suggest } from '@addons/core/internal'
import { Command, type CommanderError } from 'commander'
import packageJson from '../package.json' with { type: 'json' }
import type { CommandModule, Definition, Definitions } from './definition.js'
import { usageError } from './outcome.js'
import type { Globals } from './session.js'

/** What a command line asks for: a command to run, or the help or the version. */
export type Request =
  | { load(): Promise<CommandModule>; input: Record<string, unknown>; globals: Globals }
  | { text: string; answer: object }

const FIRST_STEPS = [
  'addons create greeter',
  'addons install greeter --enable',
  `addons call greet '{"name": "Ada"}'`,
]

const OPTION_LIKE = /'(-[a-zA-Z]|--[a-z][a-z\d-]{0,24}(=.*)?)'/

/** Whether the answer must be JSON, which has to be known even if the rest cannot be parsed. */
export function wantsJson(argv: readonly string[]): boolean {
  return argv.find((word) => word === '--json' || word === '--') === '--json'
}

/** Reads a command line, or throws `E_USAGE`. It prints nothing. */
export function parse(definitions: Definitions, argv: string[]): Request {
  let request: Request | undefined
  let text = ''
  const program = new Command('addons')
    .description('Write, install, configure and run add-ons for AI applications.')
    .option(
      '--home <dir>',
      'Where add-ons and settings are kept (default: ADDONS_HOME, else your config folder)',
    )
    .option('--json', 'Print one JSON value')
    .option('-y, --yes', 'Consent without being asked')
    .version(packageJson.version, '-V, --version', 'Print the version')
    .helpOption('-h, --help', 'Show help')
    .commandsGroup('More:')
    .configureHelp({ showGlobalOptions: true, subcommandTerm: termOf })
    .configureOutput({
      writeOut: (written) => {
        text += written
      },
      writeErr: () => {},
      getOutHasColors: () => false,
    })
  finish(program, FIRST_STEPS)
  // A line that starts with a command needs none of the others, which take time to set up.
  const named = Object.values(definitions)
    .flat()
    .find(({ usage }) => usage.split(' ')[0] === argv[0])
  for (const [heading, group] of Object.entries(definitions)) {
    for (const definition of group) {
      if (named && definition !== named) continue
      add(program, definition, (chosen) => {
        request = chosen
      }).helpGroup(heading)
    }
  }
  program.helpCommand('help [command]', 'Show help for a command')

  try {
    program.parse(argv.length > 0 ? argv : ['--help'], { from: 'user' })
  } catch (error) {
    const { exitCode, code } = error as CommanderError
    if (exitCode !== 0) throw error
    if (code === 'commander.version')
      return { text: packageJson.version, answer: { version: packageJson.version } }
  }
  return request ?? { text: text.trimEnd(), answer: { help: text } }
}

function add(parent: Command, definition: Definition, choose: (request: Request) => void): Command {
  const { usage, summary, details, options = {}, subcommands = [], load } = definition
  const command = parent
    .command(usage)
    .summary(summary)
    .description(details ? `${summary}.\n\n${details}` : `${summary}.`)
  for (const [flags, description] of Object.entries(options)) {
    if (!flags.endsWith('...')) command.option(flags, description)
    else
      command.option(flags.slice(0, -3), description, (value, earlier: string[] = []) => [
        ...earlier,
        value,
      ])
  }
  for (const subcommand of subcommands) add(command, subcommand, choose)
  if (load) {
    // A word that is no subcommand is let through, to be refused with the nearest one.
    const hasBoth = subcommands.length > 0
    command.allowExcessArguments(hasBoth).action(() => {
      if (hasBoth && command.args.length > 0)
        command.error('', { code: 'commander.unknownCommand' })
      choose({ load, input: inputOf(command), globals: command.optsWithGlobals() })
    })
  } else {
    command.helpCommand('help [command]', 'Show help for a command')
  }
  finish(command, definition.examples)
  return command
}

/** Gives a command its examples, and makes it throw where it would exit. */
function finish(command: Command, examples: string[] | undefined): void {
  if (examples) command.addHelpText('after', `\nExamples:\n  ${examples.join('\n  ')}`)
  command.exitOverride((error) => {
    throw error.exitCode === 0 ? error : explain(error, command)
  })
}

function inputOf(command: Command): Record<string, unknown> {
  const args = command.registeredArguments.map((argument, index) => [
    argument.name(),
    command.processedArgs[index],
  ])
  return { ...Object.fromEntries(args), ...command.opts() }
}

function explain(error: CommanderError, command: Command): AddonError {
  const path = pathOf(command)
  const help = `Run: ${path} --help`
  if (error.code === 'commander.help' || error.code === 'commander.unknownCommand') {
    const word = command.args.find((arg) => arg !== 'help')
    const known = command.commands.map((child) => child.name())
    const message =
      word === undefined ? `"${path}" needs a command` : `There is no command "${path} ${word}"`
    const choices = word === undefined ? `Choose from: ${known.join(', ')}.` : suggest(word, known)
    return usageError(message, { hint: `${choices}\n${help}` })
  }
  // What does not look like an option is a value, perhaps a secret, and is not repeated.
  if (error.code === 'commander.unknownOption' && !OPTION_LIKE.test(error.message)) {
    return usageError('An argument starts with "-", and is not an option', {
      hint: `If it is a value, put "--" before it.\n${help}`,
    })
  }
  const [cause = '', suggestion] = error.message.replace(/^error: /, '').split(/\n\((?=Did you)/)
  const fix = suggestion?.slice(0, -1) ?? `Usage: ${path} ${command.usage()}`
  return usageError(cause.charAt(0).toUpperCase() + cause.slice(1), { hint: `${fix}\n${help}` })
}

function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name()
}

/** A command in a list: as commander shows it, less the "[options]" that nearly all have. */
function termOf(command: Command): string {
  return `${command.name()} ${command.usage().replace('[options]', '').trim()}`.trim()
}
