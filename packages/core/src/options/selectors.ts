import type { OptionSpec } from './spec.js'

/** Whether its value lends the add-on a model, tools, an app or a dataset, and so is the user's to give. */
export function isSelector({ type }: OptionSpec): boolean {
  return type === 'array[tools]' || type.endsWith('-selector')
}
