// What OpenAI refuses in both of its APIs.
import { type Json, refuse, unknownKey } from './service.js'

/** A field that the API does not have is refused, not ignored. */
export function checkParameters(object: object, known: string, at = '') {
  const key = unknownKey(object, known)
  if (key)
    refuse(`Unknown parameter: '${at}${key}'.`, { param: at + key, code: 'unknown_parameter' })
}

/** Ids and names have a greatest length. */
export function checkLength(text: string, most: number, param: string) {
  if (text.length <= most) return
  refuse(
    `Invalid '${param}': string too long. Expected a string with maximum length ${most}, but got a string with length ${text.length} instead.`,
    { param, code: 'string_above_max_length' },
  )
}

/** There are at most 128 functions, each with a plain name and a plain object for its parameters. */
export function checkFunctions(functions: Json[] = []) {
  if (functions.length > 128) {
    refuse(
      `Invalid 'tools': array too long. Expected an array with maximum length 128, but got an array with length ${functions.length} instead.`,
      { param: 'tools', code: 'array_above_max_length' },
    )
  }
  for (const [index, { name, parameters = { type: 'object' }, strict }] of functions.entries()) {
    const param = `tools[${index}].name`
    checkLength(name, 64, param)
    if (!/^[\w-]+$/.test(name))
      refuse(`Invalid '${param}': string does not match pattern.`, { param })
    const invalid = (why: string) =>
      refuse(`Invalid schema for function '${name}': ${why}`, {
        code: 'invalid_function_parameters',
      })
    const combines = ['oneOf', 'anyOf', 'allOf', 'enum', 'not'].some((key) => key in parameters)
    if (parameters.type !== 'object' || combines) {
      invalid(
        "schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top level.",
      )
    }
    // At any depth, an array says what it holds.
    JSON.stringify(parameters, (_key, inner) =>
      [inner?.type].flat().includes('array') && !inner.items
        ? invalid('array schema missing items.')
        : inner,
    )
    // A strict function has no optional parameters, and none that it does not name.
    const optional = unknownKey(parameters.properties ?? {}, parameters.required?.join(' ') ?? '')
    if (strict && optional) invalid(`'required' must include every key. Missing '${optional}'.`)
    if (strict && parameters.additionalProperties !== false) {
      invalid("'additionalProperties' is required to be supplied and to be false.")
    }
  }
}
