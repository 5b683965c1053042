import { isRecord, own } from '@addons/core/internal'
import type { CommandInfo } from '@addons/host'
import { usageError } from '../outcome.js'

const PAIR = /([^\s=]+)=("[^"]*"|'[^']*'|\S*)\s*/gy

/** A command's parameters, by name. */
export function parametersOf(command: CommandInfo | undefined): Record<string, unknown> {
  const properties = command?.parameters.properties
  return isRecord(properties) ? properties : {}
}

/** Text less the quotes that a shell would have taken off. */
export function unquoted(text: string): string {
  return text.replace(/^(["'])(.*)\1$/s, '$2')
}

/** Arguments as JSON text, whether they were typed as that or as `name=value` pairs. */
export function argumentsAsJson(typed: string, command: CommandInfo | undefined): string {
  if (/^'?\{/.test(typed)) return unquoted(typed)
  const pairs = [...typed.matchAll(PAIR)]
  if (pairs.map(([whole]) => whole).join('') !== typed) {
    throw usageError('The arguments are neither name=value pairs nor a JSON object', {
      hint: 'Write them as name=Ada city="New York", or as {"name": "Ada"}.',
    })
  }
  const parameters = parametersOf(command)
  const entries = pairs.map(([, name = '', text = '']) => [
    name,
    valueFor(own(parameters, name), unquoted(text)),
  ])
  return JSON.stringify(Object.fromEntries(entries))
}

function valueFor(schema: unknown, text: string): unknown {
  if (isRecord(schema) && [schema.type].flat().includes('string')) return text
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}
