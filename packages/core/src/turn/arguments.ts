import type { JsonSchema } from '../command.js'
import { isRecord, own } from '../data.js'
import { AddonError, messageOf } from '../errors.js'
import { follow } from '../kernel/schema.js'
import { portableSchema } from './portable-schema.js'

type Arguments = Record<string, unknown>

const MOST_LEVELS = 8

/** Reads a model's arguments, which may be absent, blank or encoded twice. */
export function parseArguments(given: unknown): Arguments {
  let value: unknown
  try {
    value = parseText(parseText(given)) ?? {}
  } catch (error) {
    throw invalid(`are not valid JSON: ${messageOf(error)}`)
  }
  if (!isRecord(value)) throw invalid('are not a JSON object')
  return value
}

/** Decodes each argument that came as JSON text although its parameter takes no text. */
export function decodeArguments(args: Arguments, schema: JsonSchema): Arguments {
  const properties = { ...Object(portableSchema(schema).properties), ...Object(schema.properties) }
  const decode = (name: string, value: unknown): unknown => {
    if (typeof value !== 'string' || takesText(own(properties, name), schema)) return value
    try {
      return JSON.parse(value)
    } catch {
      // Validation then names the parameter, and the type that it takes.
      return value
    }
  }
  return Object.fromEntries(Object.entries(args).map(([name, item]) => [name, decode(name, item)]))
}

function parseText(value: unknown): unknown {
  if (typeof value !== 'string') return value
  return value.trim() === '' ? undefined : JSON.parse(value)
}

function takesText(schema: unknown, root: JsonSchema, level = 0): boolean {
  if (!isRecord(schema) || level > MOST_LEVELS) return true
  const takes = (inner: unknown): boolean => takesText(inner, root, level + 1)
  if (schema.type !== undefined) return [schema.type].flat().includes('string')
  if (typeof schema.$ref === 'string') return takes(follow(schema.$ref, root))
  if (Array.isArray(schema.allOf)) return schema.allOf.every(takes)
  const choices = schema.anyOf ?? schema.oneOf
  return !Array.isArray(choices) || choices.some(takes)
}

function invalid(why: string): AddonError {
  return new AddonError('E_ARGUMENTS_INVALID', `The arguments ${why}`, {
    hint: 'Call it again with one JSON object of its parameters.',
  })
}
