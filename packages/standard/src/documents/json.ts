import { parseJson } from '@addons/core/internal/json'
import { AddonError, type Piece } from '@addons/loader'
import { MOST_OUTPUT, tooLarge, unreadable } from './file.js'

const MOST_LEVELS = 200
const HINT = 'Correct it there.'
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g

/** A piece for each item of a list, or for each line of JSON Lines. Any other value is one piece. */
export async function readJson(text: string): Promise<Piece[]> {
  const lines = text.split('\n')
  const filled = lines.filter((line) => line.trim())
  if (filled.length === 0) return []
  const describe = describer()
  // A whole value on the first of several lines can only be JSON Lines.
  if (filled.length > 1 && isJson(filled[0] as string)) {
    return lines.flatMap((line, index) => {
      if (!line.trim()) return []
      if (!isJson(line)) throw unreadable(`line ${index + 1} is not valid JSON`, HINT)
      return { text: describe(parseExactly(line)), metadata: { line: index + 1 } }
    })
  }
  await parseJson(Buffer.from(text), { file: 'it', code: 'E_FILE_UNREADABLE', hint: HINT })
  const value = parseExactly(text)
  if (!Array.isArray(value)) return [{ text: describe(value) }]
  return value.map((item, index) => ({ text: describe(item), metadata: { item: index + 1 } }))
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

/** Parses valid JSON with its numbers as text, since a long id would lose its last digits. */
function parseExactly(text: string): unknown {
  return JSON.parse(
    text.replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? token : `"${token}"`)),
  )
}

/** Writes values as `path: value` lines, so that any part of one makes sense alone. */
function describer(): (value: unknown) => string {
  let size = 0
  const write = (value: unknown, path: string, level: number, lines: string[]): string[] => {
    if (level > MOST_LEVELS) {
      throw new AddonError('E_TOO_LARGE', `it is nested more than ${MOST_LEVELS} deep`, {
        hint: 'Flatten it.',
      })
    }
    const isNested = typeof value === 'object' && value !== null
    const entries = isNested ? Object.entries(value) : []
    for (const [key, item] of entries) {
      const step = Array.isArray(value) ? `[${key}]` : `${path && '.'}${key}`
      write(item, path + step, level + 1, lines)
    }
    if (entries.length > 0) return lines
    const line = `${path && `${path}: `}${isNested ? JSON.stringify(value) : value}`
    size += line.length
    if (size > MOST_OUTPUT) throw tooLarge('its text is', MOST_OUTPUT)
    lines.push(line)
    return lines
  }
  return (value) => write(value, '', 0, []).join('\n')
}
