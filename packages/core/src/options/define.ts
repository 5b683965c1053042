import { isRecord, own } from '../data.js'
import { messageOf } from '../errors.js'
import { assertKnownFields, assertOneOf, declarationError } from '../fields.js'
import { plain } from '../plain.js'
import { coerceOption, OPTION_TYPES } from './coerce.js'
import {
  choicesOf,
  isSelector,
  listOf,
  type OptionFields,
  type OptionSpec,
  type OptionType,
} from './spec.js'

type Check = [expected: string, accepts: (value: unknown) => boolean]

const isString = (value: unknown): boolean => typeof value === 'string'
const STRING: Check = ['text', isString]
const FLAG: Check = ['true or false', (value) => typeof value === 'boolean']
const NUMBER: Check = ['a number', Number.isFinite]
const NAMES: Check = ['a name or a list of names', (value) => [value].flat().every(isString)]
const TEXT: Check = [
  'text, or an object of texts with en_US',
  (value) => isString(isRecord(value) ? value.en_US : value),
]
const isTextOrRecord = (value: unknown): boolean => isString(value) || isRecord(value)

const FIELDS: Record<keyof OptionFields, Check> = {
  value: ['any value', () => true],
  label: TEXT,
  description: TEXT,
  tooltip: TEXT,
  placeholder: TEXT,
  help: TEXT,
  urls: ['a URL, or a list or object of them', (value) => [value].flat().every(isTextOrRecord)],
  min: NUMBER,
  max: NUMBER,
  step: NUMBER,
  multiplier: NUMBER,
  slider: FLAG,
  keys: [
    'a list of values or of { value: label }',
    (value) => !isString(value) && [value].flat().every(isTextOrRecord),
  ],
  use: STRING,
  scope: STRING,
  advanced: FLAG,
  secret: FLAG,
  address: FLAG,
  persist: FLAG,
  required: FLAG,
  env: NAMES,
  renamed_from: NAMES,
  tab: STRING,
  subtab: STRING,
}

const SCOPES: Partial<Record<OptionType, string[]>> = {
  'model-selector': [
    ...['all', 'llm', 'text-embedding', 'rerank', 'tts', 'speech2text', 'moderation'],
    ...['vision', 'document', 'tool-call'],
  ],
  'app-selector': ['all', 'chat', 'workflow', 'completion'],
  'array[tools]': ['all', 'plugin', 'api', 'workflow'],
}

/** Checks an option as an author declares it. */
export function defineOption(
  name: string,
  type: OptionType,
  fields: OptionFields = {},
): OptionSpec {
  if (typeof name !== 'string' || name.trim() === '') {
    throw declarationError('An option has no name', 'Give it one, such as "api_key".')
  }
  const what = `Option "${name}"`
  assertOneOf(`The type of option "${name}"`, type, OPTION_TYPES)
  assertKnownFields(what, fields, Object.keys(FIELDS))
  const given = Object.entries(fields).filter(([, value]) => value != null)
  for (const [field, value] of given) {
    const [expected, accepts] = own<Check>(FIELDS, field) as Check
    if (!accepts(value))
      throw declarationError(`${what} has a wrong ${field}`, `Make it ${expected}.`)
  }
  const option: OptionSpec = { name, type, ...plain(Object.fromEntries(given)) }
  for (const scope of listOf(option.scope?.split('&'))) {
    assertOneOf(`The scope of option "${name}"`, scope.trim(), SCOPES[type] ?? [])
  }
  // A value is stored whole, so one secret column makes a secret of the table.
  if (type === 'dict' && choicesOf(option).some(({ label }) => label === 'secret'))
    option.secret = true
  // The specification writes "no default" as empty text, whatever the type.
  if (option.value === '') delete option.value
  if (option.value === undefined) return option
  if (isSelector(option) && JSON.stringify(option.value) !== '[]') {
    throw declarationError(
      `${what} has a default, but only the user may choose in a selector`,
      'Take the default out. If the add-on cannot work without a choice, make it required.',
    )
  }
  try {
    return { ...option, value: coerceOption(option, option.value) }
  } catch (error) {
    throw declarationError(`${what} has a wrong default: ${messageOf(error)}`, 'Correct its value.')
  }
}
