import {
  assertKnownFields,
  assertOneOf,
  declarationError,
  isRecord,
  type Json,
  type JsonSchema,
  own,
  plain,
  suggest,
} from '@addons/core/internal'
import type { CompiledParams, Issue, Param, ParamType, Validation } from './types.js'

interface Rule {
  schema: JsonSchema
  expected: string
  accepts(value: unknown): boolean
}

const isText = (value: unknown): boolean => typeof value === 'string'
const TEXT: Rule = { schema: { type: 'string' }, expected: 'a string', accepts: isText }
const INTEGER: Rule = {
  schema: { type: 'integer' },
  expected: 'an integer',
  accepts: Number.isInteger,
}
const NUMBER: Rule = { schema: { type: 'number' }, expected: 'a number', accepts: Number.isFinite }
const OBJECT: Rule = { schema: { type: 'object' }, expected: 'an object', accepts: isRecord }
const BOOLEAN: Rule = {
  schema: { type: 'boolean' },
  expected: 'true or false',
  accepts: (value) => typeof value === 'boolean',
}

const RULES: Record<ParamType, Rule> = {
  str: TEXT,
  text: TEXT,
  string: TEXT,
  enum: TEXT,
  any: { ...TEXT, accepts: () => true },
  int: INTEGER,
  integer: INTEGER,
  float: NUMBER,
  number: NUMBER,
  bool: BOOLEAN,
  boolean: BOOLEAN,
  dict: OBJECT,
  object: OBJECT,
  array: { schema: { type: 'array' }, expected: 'an array', accepts: Array.isArray },
  list: {
    schema: { type: 'array', items: { type: 'string' } },
    expected: 'an array of strings',
    accepts: (value) => Array.isArray(value) && value.every(isText),
  },
}
const TYPES = Object.keys(RULES)
const FIELDS = ['name', 'type', 'description', 'required', 'default', 'enum']

interface Field extends Rule {
  param: Param
}

/** The specification's list of parameters. It needs no schema library, so most plugins load none. */
export function compileList(command: string, params: readonly Param[]): CompiledParams {
  const fields = new Map<string, Field>()
  for (const param of params) {
    const field = compileField(command, param)
    if (fields.has(param.name)) {
      throw declarationError(
        `Command "${command}" has two parameters "${param.name}"`,
        'Rename one.',
      )
    }
    fields.set(param.name, field)
  }
  const schema = {
    type: 'object',
    properties: Object.fromEntries([...fields].map(([name, field]) => [name, field.schema])),
    required: params.filter(isRequired).map((param) => param.name),
    additionalProperties: false,
  }
  return { schema, validate: (args) => validate(fields, args) }
}

function isRequired(param: Param): boolean {
  return param.required === true && param.default == null
}

function compileField(command: string, param: Param): Field {
  if (!isRecord(param) || typeof param.name !== 'string' || param.name === '__proto__') {
    throw declarationError(
      `A parameter of command "${command}" has no valid name`,
      "Write each as { name: 'text', type: 'str' }.",
    )
  }
  const what = `Parameter "${param.name}" of command "${command}"`
  const { type = 'str', description, default: fallback } = param
  assertKnownFields(what, param, FIELDS)
  assertOneOf(`The type of parameter "${param.name}" of command "${command}"`, type, TYPES)
  const choices = choicesOf(param)
  const rule = choices.length > 0 ? restrict(RULES[type], choices) : RULES[type]
  if (fallback != null && !rule.accepts(fallback)) {
    throw declarationError(`${what} has a wrong default`, `Make it ${rule.expected}.`)
  }
  const schema = { ...rule.schema, description, default: (fallback ?? undefined) as Json }
  return { ...rule, schema, param }
}

function choicesOf({ name, enum: given }: Param): Json[] {
  const choices = isRecord(given) ? (own(given, name) ?? given) : given
  if (!isRecord(choices)) return Array.isArray(choices) ? choices : []
  const nested = Object.values(choices).filter(Array.isArray).flat()
  return nested.length > 0 ? nested : Object.keys(choices)
}

function restrict(rule: Rule, choices: Json[]): Rule {
  const listed = choices.map((choice) => JSON.stringify(choice)).join(', ')
  const isChoice = (value: unknown): boolean => choices.includes(value as Json)
  const types = [...new Set(choices.map((choice) => typeof choice))]
  const type = types.length > 1 ? types : types[0]
  if (rule.schema.type === 'array') {
    return {
      schema: { type: 'array', items: { type, enum: choices } },
      expected: `an array of ${listed}`,
      accepts: (value) => Array.isArray(value) && value.every(isChoice),
    }
  }
  const schema = { type: rule === INTEGER && type === 'number' ? 'integer' : type, enum: choices }
  return { schema, expected: `one of ${listed}`, accepts: isChoice }
}

function validate(fields: ReadonlyMap<string, Field>, args: unknown): Validation {
  if (!isRecord(args)) return { issues: [{ message: 'the arguments must be an object' }] }
  const value: Record<string, unknown> = {}
  const issues: Issue[] = []
  for (const [name, { param, accepts, expected }] of fields) {
    // Models write null for a parameter that they mean to leave out.
    const given = own(args, name) ?? plain(param.default)
    if (given == null) {
      if (param.required) issues.push({ path: [name], message: `is required, as ${expected}` })
    } else if (accepts(given)) value[name] = given
    else issues.push({ path: [name], message: `must be ${expected}` })
  }
  for (const name in args) {
    if (fields.has(name) || args[name] === undefined) continue
    issues.push({ path: [name], message: `is not a parameter. ${suggest(name, fields.keys())}` })
  }
  return issues.length > 0 ? { issues } : { value }
}
