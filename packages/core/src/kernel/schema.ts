import type { JsonSchema } from '../command.js'
import { isRecord } from '../data.js'

const HOLDS_SCHEMAS = ['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf', 'prefixItems']
const HOLDS_NAMED_SCHEMAS = ['properties', '$defs', 'definitions']

/**
 * A command's schema as model APIs accept it, for they refuse the whole request over one that is
 * incomplete. Undefined if its root is not an object, which nothing can mend.
 */
export function modelSchema(schema: JsonSchema): JsonSchema | undefined {
  if (!isRecord(schema)) return undefined
  const { $schema: _, ...root } = schema
  const untyped =
    root.type === undefined &&
    !['anyOf', 'oneOf', 'allOf', 'enum', 'const', '$ref'].some((key) => key in root)
  if (root.type !== 'object' && !untyped) return undefined
  return complete({ ...root, type: 'object' }) as JsonSchema
}

function complete(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(complete)
  if (!isRecord(schema)) return schema
  const result = { ...schema }
  for (const key of HOLDS_SCHEMAS) if (key in result) result[key] = complete(result[key])
  for (const key of HOLDS_NAMED_SCHEMAS) {
    const named = result[key]
    if (!isRecord(named)) continue
    result[key] = Object.fromEntries(
      Object.entries(named).map(([name, item]) => [name, complete(item)]),
    )
  }
  const types: unknown[] = Array.isArray(result.type) ? result.type : [result.type]
  if (types.includes('object')) result.properties ??= {}
  if (types.includes('array')) result.items ??= {}
  return result
}
