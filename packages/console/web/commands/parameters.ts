import { isRecord, type Json, type JsonSchema } from '@addons/core/internal'

/** One argument of a command, as a form edits it. */
export interface Parameter {
  name: string
  description: string
  required: boolean
  /** Anything with no control of its own is written as JSON. */
  kind: 'text' | 'number' | 'choice' | 'json'
  type: string
  choices: Json[]
  fallback: Json | undefined
}

/** What is typed in each field. An empty one is left out of the call. */
export type Texts = ReadonlyMap<string, string>

/** The fields for the properties of a schema. */
export function parametersOf({ properties, required }: JsonSchema): Parameter[] {
  return Object.entries(isRecord(properties) ? properties : {}).map(([name, given]) => {
    const schema = withoutNull(isRecord(given) ? (given as JsonSchema) : {})
    const type = [schema.type ?? []]
      .flat()
      .filter((item) => item !== 'null')
      .join(' | ')
    const listed = Array.isArray(schema.enum) ? schema.enum : []
    const choices = type === 'boolean' ? [true, false] : listed
    const typed = type === 'string' ? 'text' : /^(integer|number)$/.test(type) ? 'number' : 'json'
    return {
      name,
      description: String(schema.description ?? ''),
      required: Array.isArray(required) && required.includes(name),
      kind: choices.length > 0 ? 'choice' : typed,
      type,
      choices,
      fallback: schema.default,
    }
  })
}

/** A schema for "this or null" is edited as this. */
function withoutNull(schema: JsonSchema): JsonSchema {
  const ways = Array.isArray(schema.anyOf) ? (schema.anyOf as JsonSchema[]) : []
  const others = ways.filter((way) => way.type !== 'null')
  return others.length === 1 ? { ...others[0], ...schema } : schema
}

/** A value as its field holds it. */
export function textOf({ kind }: Parameter, value: unknown): string {
  return kind === 'text' && typeof value === 'string' ? value : JSON.stringify(value)
}

/** The value of a JSON text, or undefined if it is not one. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The arguments that the fields give, and the names of those that cannot be read. */
export function argumentsOf(
  parameters: Parameter[],
  texts: Texts,
): { args: Record<string, unknown>; unreadable: string[] } {
  const entries = parameters.flatMap(({ name, kind }): [string, unknown][] => {
    const text = texts.get(name)
    if (!text) return []
    if (kind === 'number')
      return [[name, text.trim() && Number.isFinite(+text) ? +text : undefined]]
    return [[name, kind === 'text' ? text : parsed(text)]]
  })
  return {
    args: Object.fromEntries(entries),
    unreadable: entries.filter(([, value]) => value === undefined).map(([name]) => name),
  }
}

/** The fields for some arguments, unless they would change or lose one. */
export function textsOf(parameters: Parameter[], args: unknown): Texts | undefined {
  if (!isRecord(args)) return undefined
  const texts = new Map<string, string>()
  for (const [name, value] of Object.entries(args)) {
    const parameter = parameters.find((candidate) => candidate.name === name)
    if (!parameter) return undefined
    const text = textOf(parameter, value)
    const back = argumentsOf([parameter], texts.set(name, text)).args[name]
    if (JSON.stringify(back) !== JSON.stringify(value)) return undefined
    if (parameter.kind === 'choice' && !parameter.choices.includes(value as Json)) return undefined
  }
  return texts
}
