import { messageOf } from '../errors.js'
import { plain } from '../plain.js'

/** Log arguments as one line. Objects become JSON, whose escapes the redactor knows. */
export function formatLog(parts: readonly unknown[]): string {
  return parts.map(formatPart).join(' ')
}

function formatPart(part: unknown): string {
  if (typeof part !== 'object' || part === null) return String(part)
  if (part instanceof Error) return part.message
  try {
    return JSON.stringify(plain(part))
  } catch (error) {
    return `[${messageOf(error)}]`
  }
}
