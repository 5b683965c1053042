import type { JsonSchema } from '../command.js'
import { isRecord, own } from '../data.js'

type Schema = Record<string, unknown>

const HOLDS_SCHEMAS = ['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf', 'prefixItems']
const HOLDS_NAMED_SCHEMAS = ['properties', '$defs', 'definitions']

/**
 * A command's schema as model APIs accept it, for they refuse the whole request over one that is
 * incomplete. Undefined if its root is not an object, which nothing can mend.
 */
export function modelSchema(schema: JsonSchema): JsonSchema | undefined {
  if (!isRecord(schema)) return undefined
  const { $schema: _, ...root } = schema
  if (!takesObject(root)) return undefined
  return mapSchemas({ ...root, type: 'object' }, complete) as JsonSchema
}

/** A copy of a schema, with a change made to it and to every schema inside it. */
export function mapSchemas(schema: unknown, change: (schema: Schema) => Schema): unknown {
  const map = (inner: unknown): unknown => mapSchemas(inner, change)
  if (Array.isArray(schema)) return schema.map(map)
  if (!isRecord(schema)) return schema
  const result = { ...schema }
  for (const key of HOLDS_SCHEMAS) if (key in result) result[key] = map(result[key])
  for (const key of HOLDS_NAMED_SCHEMAS) {
    const named = result[key]
    if (!isRecord(named)) continue
    result[key] = Object.fromEntries(Object.entries(named).map(([name, item]) => [name, map(item)]))
  }
  return change(result)
}

/** What a `$ref` points to inside its own schema. */
export function follow(reference: string, root: Schema): unknown {
  const [base, ...path] = reference.split('/')
  if (base !== '#') return undefined
  return path.reduce<unknown>(
    (at, name) => own(Object(at), name.replaceAll('~1', '/').replaceAll('~0', '~')),
    root,
  )
}

/** A union of objects, as zod writes one, has no type of its own. */
function takesObject(schema: unknown): boolean {
  if (!isRecord(schema)) return false
  if (schema.type !== undefined) return schema.type === 'object'
  if (['enum', 'const', '$ref'].some((key) => key in schema)) return false
  return [schema.anyOf, schema.oneOf, schema.allOf].flatMap((list) => list ?? []).every(takesObject)
}

function complete(schema: Schema): Schema {
  const types: unknown[] = [schema.type].flat()
  if (types.includes('object')) schema.properties ??= {}
  if (types.includes('array')) schema.items ??= {}
  return schema
}
