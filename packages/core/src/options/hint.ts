import { listOf, type OptionSpec } from './spec.js'

/** The command that sets an add-on's option, for the hint of an error. */
export function commandToSet(id: string, { name, env }: OptionSpec): string {
  const [variable] = listOf(env)
  const orVariable = variable ? ` (or set ${variable})` : ''
  return `addons config set ${id} ${name} <value>${orVariable}`
}
