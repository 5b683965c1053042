import {
  assertKnownFields,
  assertOneOf,
  coerceOption,
  declarationError,
  defineOption,
  type OptionSpec,
} from '@addons/core/internal'

/** One value that a model may tune. `value` is its default. */
export type Knob = { help?: string } & (
  | { kind: 'int' | 'float'; value: number; min?: number; max?: number }
  | { kind: 'bool'; value: boolean }
  | { kind: 'text'; value: string }
  | { kind: 'choice'; value: string; choices: readonly string[] }
)

/** What a knob holds. */
export type KnobValue<K extends Knob = Knob> = K extends { choices: readonly (infer Choice)[] }
  ? Choice
  : K extends { kind: 'bool' }
    ? boolean
    : K extends { kind: 'text' }
      ? string
      : number

const EXTRA_FIELDS: Record<Knob['kind'], string[]> = {
  int: ['min', 'max'],
  float: ['min', 'max'],
  bool: [],
  text: [],
  choice: ['choices'],
}

/** Checks a knob, and gives the option that holds its value. */
export function optionFor(prefix: string, name: string, knob: Knob): OptionSpec {
  const what = `Knob "${name}"`
  assertOneOf(`The kind of knob "${name}"`, knob.kind, Object.keys(EXTRA_FIELDS))
  assertKnownFields(what, knob, ['kind', 'value', 'help', ...EXTRA_FIELDS[knob.kind]])
  const { kind, help, choices, ...fields } = knob as Knob & { choices?: readonly string[] }
  if (knob.value == null) throw declarationError(`${what} has no default`, 'Give it a value.')
  if (kind === 'choice' && !choices?.length)
    throw declarationError(`${what} has no choices`, 'List them in choices.')
  const { min, max } = knob as { min?: number; max?: number }
  if (kind === 'int' && ![min ?? 0, max ?? 0].every(Number.isInteger))
    throw declarationError(`${what} has a wrong bound`, 'Make min and max whole numbers.')
  return defineOption(`${prefix}.${name}`, kind === 'choice' ? 'combo' : kind, {
    ...fields,
    label: name,
    description: help,
    keys: choices,
  })
}

/** Reads a value as the settings do, except that a number out of bounds is brought within them. */
export function readKnob(option: OptionSpec, given: unknown): KnobValue {
  const value = coerceOption({ ...option, min: null, max: null }, given) as KnobValue
  if (typeof value !== 'number') return value
  return Math.min(Math.max(value, option.min ?? value), option.max ?? value)
}
