import {
  AddonError,
  declarationError,
  isRecord,
  type JsonSchema,
  messageOf,
} from '@addons/core/internal'
import { compileList } from './list.js'
import type { CompiledParams, Issue, Params, StandardSchema } from './types.js'

const MOST_ISSUES = 10

/** Turns a command's `params` into a JSON Schema and a validator. */
export function compileParams(command: string, params: Params = []): CompiledParams {
  if (Array.isArray(params)) return compileList(command, params)
  const standard = (params as Partial<StandardSchema> | null)?.['~standard']
  // The specification writes "no parameters" as an empty object.
  if (!standard && isRecord(params) && Object.keys(params).length === 0)
    return compileList(command, [])
  const unusable = (why: string, hint: string): AddonError =>
    declarationError(`The params of command "${command}" ${why}`, hint)
  if (!standard) {
    throw unusable(
      'are neither a list nor a schema',
      'Use a list of { name, type }, or z.object({ … }).',
    )
  }
  if (!standard.jsonSchema) {
    throw unusable(
      'cannot give JSON Schema',
      'Use zod 4.2 or later; with zod/mini, pass z.toJSONSchema(schema).',
    )
  }
  try {
    const schema = standard.jsonSchema.input({ target: 'draft-2020-12' }) as JsonSchema
    return { schema, validate: (args) => standard.validate(args) }
  } catch (error) {
    throw unusable(
      `cannot be described to a model: ${messageOf(error)}`,
      'Use only types that JSON has.',
    )
  }
}

/** One error for all that is wrong with a call's arguments, worded so that a model can try again. */
export function argumentsError(command: string, issues: readonly Issue[]): AddonError {
  const faults = issues.slice(0, MOST_ISSUES).map(({ path = [], message }) => {
    const place = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.')
    return place ? `${place}: ${message}` : message
  })
  if (issues.length > MOST_ISSUES) faults.push(`and ${issues.length - MOST_ISSUES} more`)
  return new AddonError(
    'E_ARGUMENTS_INVALID',
    `Wrong arguments for ${command}: ${faults.join('; ')}`,
    {
      hint: 'Correct them and call again.',
    },
  )
}
