import {
  assertKnownFields,
  assertOneOf,
  type Json,
  type OptionType,
  own,
} from '@addons/core/internal'
import type { BaseLoader } from './base-loader.js'

/** Where a loader keeps the options that its `initArgs` became. */
export const ARGS: unique symbol = Symbol.for('addons.loader.args')

const OPTION_TYPES = {
  str: 'text',
  int: 'int',
  float: 'float',
  bool: 'bool',
  list: 'text',
  dict: 'dict',
} satisfies Record<string, OptionType>

/** The type of one of a loader's `initArgs`. */
export type ArgumentType = keyof typeof OPTION_TYPES

/** One of a loader's `initArgs`, and the option that holds it. */
export interface Argument {
  option: string
  type: ArgumentType
}

/** Turns `initArgs` and its companions into options, whose names begin with `prefix`. */
export function declareArgs(loader: BaseLoader, prefix: string): void {
  const { initArgs, initArgsLabels, initArgsTypes, initArgsDesc } = loader
  for (const [name, given] of Object.entries({ initArgsLabels, initArgsTypes, initArgsDesc })) {
    assertKnownFields(name, given, Object.keys(initArgs))
  }
  for (const [key, value] of Object.entries(initArgs)) {
    const type = (own(initArgsTypes, key) ?? typeOf(value)) as ArgumentType
    assertOneOf(`The type of "${key}"`, type, Object.keys(OPTION_TYPES))
    loader.addOption(prefix + key, OPTION_TYPES[type], {
      value: type === 'list' && Array.isArray(value) ? value.join(', ') : value,
      label: own(initArgsLabels, key),
      description: own(initArgsDesc, key),
    } as never)
    loader[ARGS].set(key, { option: prefix + key, type })
  }
}

function typeOf(value: Json): ArgumentType {
  if (typeof value === 'boolean') return 'bool'
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float'
  if (Array.isArray(value)) return 'list'
  return typeof value === 'object' && value !== null ? 'dict' : 'str'
}
