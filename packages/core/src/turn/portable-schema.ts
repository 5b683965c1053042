import type { JsonSchema } from '../command.js'
import { isRecord } from '../data.js'
import { follow, mapSchemas } from '../kernel/schema.js'

type Schema = Record<string, unknown>

/** An object's properties, each with every form that it may take, and those that it must have. */
interface Shape {
  properties: [string, unknown][]
  required: unknown[]
}

const NOT_AT_ROOT = ['anyOf', 'oneOf', 'allOf', 'not', 'enum', 'const', '$ref']
// Anthropic refuses any other name for a parameter, such as `$top` or `filter[name]`.
const PARAMETER_NAME = /^[\w.-]{1,64}$/
// OpenAI refuses patterns with Unicode properties or named groups.
const JAVASCRIPT_PATTERN = /\\[pP]\{|\\u\{|\(\?<[^=!]/

/**
 * A command's parameters in a form that model APIs accept, for they refuse a whole request over one
 * tool. It allows all that the original does, and tells in a description what it cannot express.
 * Arguments are still validated against the original.
 */
export function portableSchema(schema: JsonSchema): JsonSchema {
  const root = flatten(schema)
  return mapSchemas(root, (inner) => modernize(inner, root)) as JsonSchema
}

/** Makes the root one plain object. */
function flatten(schema: JsonSchema): Schema {
  const shape = shapeOf(schema, schema, new Map())
  const forms = new Map<string, Map<string, unknown>>()
  for (const [name, form] of shape.properties) {
    forms.set(name, (forms.get(name) ?? new Map()).set(JSON.stringify(form), form))
  }
  const merged = [...forms].map(([name, found]): [string, unknown] => {
    const anyOf = [...found.values()]
    return [name, anyOf.length === 1 ? anyOf[0] : { anyOf }]
  })
  const odd = merged.filter(([name]) => !PARAMETER_NAME.test(name))
  const rules = Object.entries(schema).filter(([key]) => NOT_AT_ROOT.includes(key))
  if (odd.length === 0 && rules.length === 0) return schema

  const properties = Object.fromEntries(merged.filter((entry) => !odd.includes(entry)))
  const required = [...new Set(shape.required)]
  const listed = (name: unknown): boolean => Object.hasOwn(properties, String(name))
  const open = without(schema, [...NOT_AT_ROOT, 'additionalProperties', 'unevaluatedProperties'])
  return describe(
    { ...open, type: 'object', properties, required: required.filter(listed) },
    {
      ...Object.fromEntries(rules),
      ...(odd.length > 0 && { properties: Object.fromEntries(odd) }),
      ...(!required.every(listed) && { required }),
    },
  )
}

/** `known` holds each schema's shape, since references may repeat or form a circle. */
function shapeOf(schema: unknown, root: JsonSchema, known: Map<unknown, Shape>): Shape {
  const shape: Shape = known.get(schema) ?? { properties: [], required: [] }
  if (known.has(schema) || !isRecord(schema)) return shape
  known.set(schema, shape)
  const shapes = (list: unknown): Shape[] =>
    Array.isArray(list) ? list.map((inner) => shapeOf(inner, root, known)) : []
  const target = typeof schema.$ref === 'string' ? [follow(schema.$ref, root)] : []
  const all = [...shapes(schema.allOf), ...shapes(target)]
  const choices = [shapes(schema.anyOf), shapes(schema.oneOf)]
  const own = isRecord(schema.properties) ? Object.entries(schema.properties) : []
  const inherited = [...all, ...choices.flat()].flatMap(({ properties }) => properties)
  const names = new Set(own.map(([name]) => name))
  shape.properties = [...own, ...new Set(inherited.filter(([name]) => !names.has(name)))]
  const required = [
    ...(Array.isArray(schema.required) ? schema.required : []),
    ...all.flatMap((inner) => inner.required),
    ...choices.flatMap((group) =>
      (group[0]?.required ?? []).filter((name) =>
        group.every((one) => one.required.includes(name)),
      ),
    ),
  ]
  shape.required = [...new Set(required)]
  return shape
}

/** Leaves out what is not valid in JSON Schema 2020-12, or in a server's regular expressions. */
function modernize(schema: Schema, root: Schema): Schema {
  const { items, pattern, $ref } = schema
  const refused = [
    ...['required', 'exclusiveMinimum', 'exclusiveMaximum'].filter(
      (key) => typeof schema[key] === 'boolean',
    ),
    ...(Array.isArray(items) ? ['items'] : []),
    ...(typeof pattern === 'string' && JAVASCRIPT_PATTERN.test(pattern) ? ['pattern'] : []),
    ...(typeof $ref === 'string' && follow($ref, root) === undefined ? ['$ref'] : []),
  ]
  if (refused.length === 0) return schema
  return describe(
    { ...without(schema, refused), ...(Array.isArray(items) && { items: {} }) },
    Object.fromEntries(refused.map((key) => [key, schema[key]])),
  )
}

function describe(schema: Schema, rules: Schema): Schema {
  const told = `It must also fit this JSON Schema: ${JSON.stringify(rules)}`
  return { ...schema, description: [schema.description, told].filter(Boolean).join('\n') }
}

function without(schema: Schema, keys: string[]): Schema {
  return Object.fromEntries(Object.entries(schema).filter(([key]) => !keys.includes(key)))
}
