import { isRecord, type Json } from '../data.js'
import { AddonError } from '../errors.js'
import { plain } from '../plain.js'
import { choicesOf, isSelector, type OptionSpec, type OptionType } from './spec.js'

interface Reader {
  /** The value as the option holds it, or undefined if it will not do. */
  read(value: unknown, option: OptionSpec): unknown
  expected(option: OptionSpec): string
  /** The value of an option that has neither a setting nor a default. */
  empty?: () => Json
}

const MOST_STORED = 4_000_000

const text: Reader = {
  read: (value) => (typeof value === 'number' ? String(value) : only(value, isText)),
  expected: () => 'text',
  empty: () => '',
}

const bool: Reader = {
  read(value) {
    const word = typeof value === 'object' ? '' : String(value).trim()
    if (/^(true|yes|on|1)$/i.test(word)) return true
    return /^(false|no|off|0)$/i.test(word) ? false : undefined
  },
  expected: () => 'true or false',
  empty: () => false,
}

function number(noun: string, accepts: (value: number) => boolean): Reader {
  return {
    read(given, { min, max }) {
      const value = isText(given) && given.trim() !== '' ? Number(given) : given
      if (typeof value !== 'number' || !accepts(value)) return undefined
      return value < (min ?? value) || value > (max ?? value) ? undefined : value
    },
    expected({ min, max }) {
      if (min != null && max != null) return `${noun} from ${min} to ${max}`
      if (min != null) return `${noun}, at least ${min}`
      return max != null ? `${noun}, at most ${max}` : noun
    },
  }
}

const READERS: Record<OptionType, Reader> = {
  text,
  textarea: text,
  'dataset-selector': text,
  bool,
  cmd: {
    ...bool,
    read: (value, option) => bool.read(isRecord(value) ? value.enabled : value, option),
  },
  int: number('a whole number', Number.isSafeInteger),
  float: number('a number', Number.isFinite),
  combo: { read: choose, expected: (option) => `one of ${listChoices(option)}` },
  bool_list: {
    read(given, option) {
      const value = fromJsonText(given)
      const items = isText(value) ? value.split(',').filter((item) => item.trim()) : value
      if (!Array.isArray(items)) return undefined
      const chosen = items.map((item) => choose(item, option))
      return chosen.includes(undefined) ? undefined : [...new Set(chosen)]
    },
    expected: (option) => `a list of ${listChoices(option)}`,
    empty: () => [],
  },
  dict: {
    read: (value) => only(fromJsonText(value), (rows) => [rows].flat().every(isRecord)),
    expected: () => 'a JSON object, or a list of them',
    empty: () => [],
  },
  button: { read: () => undefined, expected: () => 'left unset, for it is a button' },
  'model-selector': {
    read(given) {
      const value = fromJsonText(given)
      const [, provider, model] = (isText(value) && /^([^/]+)\/(.+)$/.exec(value)) || []
      // Dify's workflow nodes have `name` in place of `model`.
      const config = isRecord(value)
        ? { ...value, model: value.model ?? value.name }
        : { provider, model }
      return only(config, hasText('provider', 'model'))
    },
    expected: () => 'a model, as provider/model',
  },
  'app-selector': {
    read(given) {
      const value = fromJsonText(given)
      return only(isText(value) ? { app_id: value } : value, hasText('app_id'))
    },
    expected: () => 'the id of an app',
  },
  'array[tools]': {
    read(value) {
      const tools = [fromJsonText(value)].flat()
      return tools.every(isToolSelector) ? tools : undefined
    },
    expected: () =>
      'a JSON list of objects with provider_id and tool_name, in which tool_configuration and tool_parameters are objects',
    empty: () => [],
  },
}

/** Every type that an option can have. */
export const OPTION_TYPES = Object.keys(READERS) as OptionType[]

/**
 * Checks a value against its option and gives it the option's type. Text is read as a person would
 * type it on a command line. An error never quotes the value, which may be a secret.
 */
export function coerceOption(option: OptionSpec, value: unknown): Json {
  const reader = READERS[option.type]
  const result = reader.read(value, option)
  if (result !== undefined) return plain(result) as Json
  throw new AddonError('E_SETTING_INVALID', `"${option.name}" must be ${reader.expected(option)}`, {
    hint: 'Give another value.',
  })
}

/** The same for a value that is about to be stored, which every start-up will read. */
export function coerceSetting(option: OptionSpec, given: unknown): Json {
  const value = coerceOption(option, given)
  if (JSON.stringify(value).length <= MOST_STORED) return value
  const message = `"${option.name}" is longer than the limit of 4 million characters of JSON`
  throw new AddonError('E_TOO_LARGE', message, {
    hint: 'Keep so much in a file. An add-on has this.dataDir for its own.',
  })
}

/** The value of an option that nobody has set. */
export function defaultOf(option: OptionSpec): Json | undefined {
  // A manifest, or a merge with one, may have given a selector a value.
  const hasNone = option.value == null || isSelector(option)
  return hasNone ? READERS[option.type].empty?.() : (plain(option.value) as Json)
}

function choose(value: unknown, option: OptionSpec): string | undefined {
  if (!isText(value) && typeof value !== 'number') return undefined
  const word = String(value).trim()
  const choices = choicesOf(option).map((choice) => choice.value)
  if (choices.length === 0 || choices.includes(word)) return word
  return choices.find((choice) => choice.toLowerCase() === word.toLowerCase())
}

function listChoices(option: OptionSpec): string {
  const choices = choicesOf(option).map((choice) => choice.value)
  return choices.join(', ') || 'its choices'
}

/** Text that looks like a JSON object or list, parsed. Anything else stays as it is. */
function fromJsonText(value: unknown): unknown {
  if (!isText(value) || !/^\s*[[{]/.test(value)) return value
  try {
    return JSON.parse(value)
  } catch {
    return undefined
  }
}

function isText(value: unknown): value is string {
  return typeof value === 'string'
}

function hasText(...keys: string[]): (value: unknown) => boolean {
  return (value) => isRecord(value) && keys.every((key) => isText(value[key]) && value[key] !== '')
}

function isToolSelector(tool: unknown): boolean {
  if (!isRecord(tool) || !hasText('provider_id', 'tool_name')(tool)) return false
  const parameters = tool.tool_parameters ?? {}
  return (
    isRecord(parameters) &&
    [tool.tool_configuration ?? {}, ...Object.values(parameters)].every(isRecord)
  )
}

function only(value: unknown, accepts: (value: unknown) => boolean): unknown {
  return accepts(value) ? value : undefined
}
