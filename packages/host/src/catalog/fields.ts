import { AddonError } from '@addons/core'

/** The reason for which an entry is skipped. */
export function invalid(why: string): AddonError {
  return new AddonError('E_CATALOG_INVALID', why)
}

/** An entry's field, trimmed. Null and blank text count as absent. */
export function optionalText(fields: Record<string, unknown>, key: string): string | undefined {
  const value = fields[key] ?? ''
  if (typeof value !== 'string') throw invalid(`"${key}" must be text`)
  return value.trim() || undefined
}

/** A field that every entry has. */
export function requiredText(fields: Record<string, unknown>, key: string): string {
  const text = optionalText(fields, key)
  if (text === undefined) throw invalid(`"${key}" is missing`)
  return text
}
