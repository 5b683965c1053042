import type { Session } from './session.js'

/** A command's code. It prints for people through the session, and returns what `--json` gives. */
export interface CommandModule {
  /** `input` has the arguments and options by name, in camelCase. */
  run(input: never, session: Session): Promise<unknown>
}

/** All that help and parsing need of a command, so that only the one that runs is imported. */
export interface Definition {
  /** Its name and arguments, as in `install <sources...>`. */
  usage: string
  /** One line, for lists of commands. */
  summary: string
  /** More, for its own help. */
  details?: string
  /** From flags, as in `-o, --output <file>`, to what they do. With `...` after, it may be repeated. */
  options?: Record<string, string>
  /** Whole command lines. */
  examples?: string[]
  /** A command has code, subcommands or both. With both, it takes no arguments of its own. */
  load?(): Promise<CommandModule>
  subcommands?: Definition[]
}

/** The commands under each heading of the help. */
export type Definitions = Record<string, Definition[]>

/** What `--trust` does, wherever it is taken. */
export const TRUST =
  "Give it this program's rights, if it declares no permissions or there is no sandbox"
