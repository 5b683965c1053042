import { AddonError, type ErrorCode } from './errors.js'

/** How `parseJson` reports a fault. */
export interface JsonSource {
  /** The path or URL that errors name. */
  file: string
  /** The code of its errors. */
  code: ErrorCode
  /** Their fix. */
  hint: string
}

/**
 * Parses a JSON file, with or without a BOM. An error gives the line and column, and never quotes
 * the file, which may hold secrets.
 */
export async function parseJson(bytes: Uint8Array, source: JsonSource): Promise<unknown> {
  const fail = (why: string): AddonError =>
    new AddonError(source.code, `${source.file} is not valid JSON: ${why}`, { hint: source.hint })
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw fail('it is not saved as UTF-8')
  }
  try {
    return JSON.parse(text)
  } catch {
    throw fail(await locateFault(text))
  }
}

async function locateFault(text: string): Promise<string> {
  const { parse } = await import('@humanwhocodes/momoa')
  try {
    parse(text)
  } catch (error) {
    // Its message quotes the file, so only the place is taken. A stack overflow has none.
    const { line, column, offset } = error as { line?: number; column?: number; offset?: number }
    if (offset !== undefined) return `${faultAt(text, offset)} line ${line}, column ${column}`
  }
  return 'it cannot be parsed'
}

function faultAt(text: string, offset: number): string {
  const rest = text.slice(offset).trim()
  if (rest === '') return 'it ends too early, at'
  if (/^\/[/*]/.test(rest)) return 'a comment at'
  const afterComma = /^[}\]]/.test(rest) && text.slice(0, offset).trimEnd().endsWith(',')
  return afterComma ? 'a trailing comma before' : 'something unexpected at'
}
