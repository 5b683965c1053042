import { isRecord, type Json, type JsonSchema, own, type ToolSelector } from '@addons/core/internal'

/** The schema of a function's arguments. */
export type Arguments = JsonSchema & { properties: Record<string, JsonSchema>; required: string[] }

/** Dify's other types, such as `select`, `secret-input`, `date` and `file`, are text. */
const TYPES: Record<string, JsonSchema> = {
  number: { type: 'number' },
  integer: { type: 'integer' },
  boolean: { type: 'boolean' },
  object: { type: 'object', properties: {} },
  array: { type: 'array', items: {} },
  files: { type: 'array', items: { type: 'string' } },
}

/** What a model may fill in: `tool_parameters`, or without it the tool's own, less all that is configured. */
export function argumentsOf(
  { tool_parameters, tool_configuration }: ToolSelector,
  declared: JsonSchema,
): Arguments {
  const schema = tool_parameters ? schemaOf(tool_parameters) : declared
  const { properties = {}, required = [] } = schema as Partial<Arguments>
  const isOpen = (name: string): boolean => !Object.hasOwn(tool_configuration ?? {}, name)
  return {
    ...schema,
    properties: Object.fromEntries(Object.entries(properties).filter(([name]) => isOpen(name))),
    required: required.filter(isOpen),
  }
}

/** Reads parameters that are written in Dify's way. */
export function schemaOf(parameters: Record<string, unknown>): Arguments {
  const entries = Object.entries(parameters as Record<string, Record<string, Json>>)
  return {
    type: 'object',
    properties: Object.fromEntries(entries.map(([name, each]) => [name, propertyOf(each)])),
    required: entries
      .filter(([, each]) => each.required && each.default == null)
      .map(([name]) => name),
  }
}

function propertyOf({
  type,
  description,
  default: usual,
  options,
}: Record<string, Json>): JsonSchema {
  const choices = [options ?? []].flat().map((option) => (isRecord(option) ? option.value : option))
  return {
    ...(own(TYPES, String(type)) ?? { type: 'string' }),
    ...(typeof description === 'string' && description !== '' && { description }),
    ...(usual != null && { default: usual }),
    ...(choices.length > 0 && { enum: choices as Json[] }),
  }
}
