import { listOf, type OptionSpec } from './spec.js'

/** The command that sets an add-on's option, for the hint of an error. */
export function commandToSet(id: string, { name, env, secret }: OptionSpec): string {
  const [variable] = listOf(env)
  const orVariable = variable ? ` (or set ${variable})` : ''
  // "-" asks for the value unseen, which keeps it out of the shell's history.
  return `addons config set ${id} ${name} ${secret ? '-' : '<value>'}${orVariable}`
}
