import { AddonError, type ErrorCode } from './errors.js'

export interface JsonSource {
  /** The path or URL that errors name. */
  file: string
  code: ErrorCode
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
  const { visit, printParseErrorCode } = await import('jsonc-parser')
  let fault: string | undefined
  try {
    visit(
      text,
      {
        onError(code, offset, _length, line, column) {
          const afterComma =
            /[}\]]/.test(text[offset] ?? '') && text.slice(0, offset).trimEnd().endsWith(',')
          const words = printParseErrorCode(code)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase()
          fault ??= `${afterComma ? 'a trailing comma before' : `${words} at`} line ${line + 1}, column ${column + 1}`
        },
      },
      { disallowComments: true },
    )
  } catch {
    // Nesting deep enough to overflow the stack has no better description than the fallback.
  }
  return fault ?? 'it cannot be parsed'
}
